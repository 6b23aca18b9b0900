static int system_random(void *context, uint8_t *out, size_t size)
{
    (void)context;
    return getentropy(out, size);
}
