/* Operations whose time can depend on their operands. tests/leaks/scan.py says which it must find where. */
#include <stdint.h>

uint32_t planted_division(uint32_t a, uint32_t b);
int64_t planted_long_division(int64_t a, int64_t b);
float planted_product(float a, float b);
double planted_conversion(int32_t a);
uint64_t planted_wide_product(uint32_t a, uint32_t b);
int64_t planted_signed_product(int32_t a, int32_t b);
int planted_count(uint32_t a);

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

uint64_t planted_wide_product(uint32_t a, uint32_t b)
{
    return (uint64_t)a * b;
}

int64_t planted_signed_product(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}

int planted_count(uint32_t a)
{
    return __builtin_clz(a);
}
