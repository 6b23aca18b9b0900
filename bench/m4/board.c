#include "bench/m4/board.h"

enum {
    SYS_OPEN = 0x01,
    SYS_WRITE0 = 0x04,
    SYS_READ = 0x06,
    SYS_EXIT_EXTENDED = 0x20,
    OPEN_READ_BINARY = 1,
    APPLICATION_EXIT = 0x20026,
    FAULT_STATUS = 3
};

/* The board's first 32-bit timer, which counts down. SysTick's 24 bits would wrap too soon. */
#define TIMER ((volatile struct timer *)0x40000000)
struct timer {
    uint32_t control, value, reload;
};

static uint32_t semihost(uint32_t operation, const void *argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static void leave(int status)
{
    const uint32_t block[] = {APPLICATION_EXIT, (uint32_t)status};
    semihost(SYS_EXIT_EXTENDED, block);
}

void board_print(const char *text)
{
    semihost(SYS_WRITE0, text);
}

int board_read_request(void *out, size_t size)
{
    static const char name[] = "request";
    const uint32_t open[] = {(uint32_t)name, OPEN_READ_BINARY, sizeof name - 1};
    const uint32_t read[] = {semihost(SYS_OPEN, open), (uint32_t)out, size};
    return semihost(SYS_READ, read) == 0;
}

uint32_t board_ticks(void)
{
    return ~TIMER->value;
}

void board_reset(void)
{
    TIMER->reload = UINT32_MAX;
    TIMER->control = 1;
    leave(main());
}

static void fault(void)
{
    board_print("the CPU faulted\n");
    leave(FAULT_STATUS);
}

/* Reset, NMI and HardFault. The linker script puts the top of the stack before them. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {board_reset, fault, fault};
