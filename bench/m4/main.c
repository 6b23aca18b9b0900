/* Makes and encodes the keys that bench/m4/emulate.py asks for, and prints "name hex" lines about them. */
#include <ntrugen/formats.h>

#include "bench/m4/board.h"

#define PAINT 0xC5A3E19BU
#define STACK_WORDS 8192
#define CALIBRATION_LOOPS 1000000

static struct {
    uint64_t index;
    uint32_t count, rng, seed_size;
    uint8_t seed[NTRUGEN_SEED_MAX];
    char scheme[20];
} request;

/* Far more than any scheme asks for, so that a write past the end would show in the paint. */
static uint32_t work[32768];
static uint8_t private_key[NTRUGEN_WIRE_MAX], public_key[NTRUGEN_PUBLIC_MAX];

static void print_bytes(const char *name, const void *bytes, size_t size)
{
    static char line[2 * NTRUGEN_WIRE_MAX + 3];
    char *next = line;
    *next++ = ' ';
    for (const uint8_t *byte = bytes; size > 0; size--, byte++) {
        *next++ = "0123456789abcdef"[*byte >> 4];
        *next++ = "0123456789abcdef"[*byte & 15];
    }
    *next++ = '\n';
    *next = '\0';
    board_print(name);
    board_print(line);
}

static void print_number(const char *name, uint32_t number)
{
    print_bytes(name, &number, sizeof number);
}

/* The ticks that a known number of instructions take. */
static void calibrate(void)
{
    uint32_t loops = CALIBRATION_LOOPS, start = board_ticks();
    __asm__ volatile("1: subs %0, #1\n bne 1b" : "+r"(loops) : : "cc");
    print_number("calibration_ticks", board_ticks() - start);
    print_number("calibration_instructions", 2 * CALIBRATION_LOOPS);
}

/* What firmware would do. Its own frame counts toward the stack. */
__attribute__((noinline)) static ntrugen_status make_pair(const ntrugen_scheme *scheme, uint64_t index)
{
    ntrugen_options options = {.rng = (ntrugen_rng)request.rng, .index = index};
    ntrugen_key key;
    ntrugen_status status = ntrugen_keygen(&key, scheme, request.seed, request.seed_size, &options, work,
                                           ntrugen_work_size(scheme));
    if (status == NTRUGEN_OK)
        status = ntrugen_encode_pair(private_key, sizeof private_key, public_key, sizeof public_key, &key,
                                     NTRUGEN_PRIVATE);
    ntrugen_key_wipe(&key);
    return status;
}

/* Paints the work buffer and the stack below this frame, makes a pair, and sees how much paint is gone. */
static ntrugen_status measure_pair(const ntrugen_scheme *scheme, uint64_t index)
{
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    volatile uint32_t *stack = top - STACK_WORDS;
    size_t work_words = sizeof work / sizeof *work;
    for (size_t i = 0; i < work_words; i++)
        work[i] = PAINT;
    for (size_t i = 0; i < STACK_WORDS; i++)
        stack[i] = PAINT;

    uint32_t start = board_ticks();
    ntrugen_status status = make_pair(scheme, index);
    uint32_t ticks = board_ticks() - start;

    while (stack < top && *stack == PAINT)
        stack++;
    while (work_words > 0 && work[work_words - 1] == PAINT)
        work_words--;
    print_number("ticks", ticks);
    print_number("stack_bytes", 4 * (uint32_t)(top - stack));
    print_number("ram_bytes", 4 * work_words);
    return status;
}

int main(void)
{
    const ntrugen_scheme *scheme = NULL;
    if (board_read_request(&request, sizeof request))
        scheme = ntrugen_scheme_find(request.scheme);
    if (scheme == NULL) {
        board_print("no such scheme; give a full name, such as falcon-512 or bat-257-512\n");
        return 2;
    }
    calibrate();
    print_number("work_size", ntrugen_work_size(scheme));

    for (uint32_t i = 0; i < request.count; i++) {
        ntrugen_status status = measure_pair(scheme, request.index + i);
        if (status != NTRUGEN_OK) {
            print_number("failed_with_status", status);
            return 1;
        }
        print_bytes("private", private_key, ntrugen_wire_size(scheme, NTRUGEN_PRIVATE));
        print_bytes("public", public_key, ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
    }
    return 0;
}
