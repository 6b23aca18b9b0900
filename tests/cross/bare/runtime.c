#include "tests/cross/bare/runtime.h"

#if defined(__arm__)
enum {
    READ = 3,
    WRITE = 4,
    EXIT = 1
};
#else
enum {
    READ = 63,
    WRITE = 64,
    EXIT = 93
};
#endif

static intptr_t system_call(intptr_t number, intptr_t first, const void *second, size_t third)
{
#if defined(__arm__)
    /* The number goes in r7, which may be the frame pointer. */
    register intptr_t a __asm__("r0") = first, n __asm__("r3") = number;
    register const void *b __asm__("r1") = second;
    register size_t c __asm__("r2") = third;
    __asm__ volatile("push {r7}\n mov r7, r3\n svc 0\n pop {r7}"
                     : "+r"(a)
                     : "r"(b), "r"(c), "r"(n)
                     : "memory");
#elif defined(__aarch64__)
    register intptr_t a __asm__("x0") = first, n __asm__("x8") = number;
    register const void *b __asm__("x1") = second;
    register size_t c __asm__("x2") = third;
    __asm__ volatile("svc 0" : "+r"(a) : "r"(b), "r"(c), "r"(n) : "memory");
#else
    register intptr_t a __asm__("a0") = first, n __asm__("a7") = number;
    register const void *b __asm__("a1") = second;
    register size_t c __asm__("a2") = third;
    __asm__ volatile("ecall" : "+r"(a) : "r"(b), "r"(c), "r"(n) : "memory");
#endif
    return a;
}

bool bare_read(void *out, size_t size)
{
    for (size_t done = 0; done < size;) {
        intptr_t count = system_call(READ, 0, (uint8_t *)out + done, size - done);
        if (count <= 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

void bare_write(const void *bytes, size_t size)
{
    if (system_call(WRITE, 1, bytes, size) != (intptr_t)size)
        bare_exit(1);
}

void bare_exit(int status)
{
    for (;;)
        system_call(EXIT, status, NULL, 0);
}

_Noreturn void bare_start(void);

void bare_start(void)
{
    bare_exit(main());
}

/* ---- What the library takes from libc ---- */

void *memset(void *out, int byte, size_t size);
void *memmove(void *out, const void *in, size_t size);
void *memcpy(void *out, const void *in, size_t size) __attribute__((alias("memmove")));
int memcmp(const void *a, const void *b, size_t size);
size_t strlen(const char *text);
unsigned long getauxval(unsigned long type);

void *memset(void *out, int byte, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)out)[i] = (uint8_t)byte;
    return out;
}

void *memmove(void *out, const void *in, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        size_t at = (uintptr_t)out < (uintptr_t)in ? i : size - 1 - i;
        ((uint8_t *)out)[at] = ((const uint8_t *)in)[at];
    }
    return out;
}

int memcmp(const void *a, const void *b, size_t size)
{
    int difference = 0;
    for (size_t i = 0; i < size && difference == 0; i++)
        difference = ((const uint8_t *)a)[i] - ((const uint8_t *)b)[i];
    return difference;
}

size_t strlen(const char *text)
{
    size_t size = 0;
    while (text[size] != '\0')
        size++;
    return size;
}

unsigned long getauxval(unsigned long type)
{
    (void)type;
    return 0;
}

#ifdef __arm__
/* clang calls them by their names in Arm's ABI, where a 4 or an 8 says how the arguments are aligned. */
#define ARM_NAMES(name, target)                                                                              \
    __asm__(".irp name," name "," name "4," name "8\n.global \\name\n.thumb_set \\name," target "\n.endr")
ARM_NAMES("__aeabi_memcpy", "memmove");
ARM_NAMES("__aeabi_memmove", "memmove");
ARM_NAMES("__aeabi_memset", "arm_set");
ARM_NAMES("__aeabi_memclr", "arm_clear");

static __attribute__((used)) void arm_set(void *out, size_t size, int byte)
{
    memset(out, byte, size);
}

static __attribute__((used)) void arm_clear(void *out, size_t size)
{
    memset(out, 0, size);
}
#endif
