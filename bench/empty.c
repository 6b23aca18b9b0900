/* The cost of starting a process, which whole-process figures are set against. */
int main(void)
{
    return 0;
}
