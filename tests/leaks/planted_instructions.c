/* Operations whose time can depend on their operands. The scan of object files must find each of them. */
#include <stdint.h>

uint32_t planted_division(uint32_t a, uint32_t b);
int64_t planted_long_division(int64_t a, int64_t b);
float planted_product(float a, float b);
double planted_conversion(int32_t a);

uint32_t planted_division(uint32_t a, uint32_t b)
{
    return a / b;
}

int64_t planted_long_division(int64_t a, int64_t b)
{
    return a % b;
}

float planted_product(float a, float b)
{
    return a * b;
}

double planted_conversion(int32_t a)
{
    return a;
}
