/* A boot loader that only verifies Falcon. It reads a key, a signature and an image from the host's file
 * "request", and prints the verdict, the stack and the work buffer that it took, and the timer's ticks.
 * tests/sign/boot_loader.py runs it. */
#include "bench/m4/board.h"
#include "ntrugen/sign.h"

#define PAINT 0xA5
#define PAINTED_STACK 8192

/* This stands in for flash. */
static struct {
    uint32_t degree, key_size, signature_size, image_size;
    uint8_t key[2048], signature[2048], image[4096];
} request;

static uint8_t work[NTRUGEN_VERIFY_WORK_SIZE(1024)];

static __attribute__((noinline)) ntrugen_status verify_image(void)
{
    const ntrugen_message image = {.data = request.image, .size = request.image_size};
    size_t work_size = NTRUGEN_VERIFY_WORK_SIZE(request.degree);
    return ntrugen_verify_falcon(request.degree, request.key, request.key_size, request.signature,
                                 request.signature_size, &image, work, work_size);
}

static void print_hex(uint32_t x)
{
    char text[] = "00000000 ";
    for (int i = 7; i >= 0; i--, x >>= 4)
        text[i] = "0123456789abcdef"[x & 15];
    board_print(text);
}

int main(void)
{
    if (!board_read_request(&request, sizeof request))
        return 2;
    volatile uint8_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (size_t depth = 1; depth <= PAINTED_STACK; depth++)
        *(top - depth) = PAINT;

    uint32_t start = board_ticks();
    ntrugen_status status = verify_image();
    uint32_t ticks = board_ticks() - start, depth = PAINTED_STACK;
    while (*(top - depth) == PAINT)
        depth--;

    print_hex(status);
    print_hex(depth);
    print_hex(NTRUGEN_VERIFY_WORK_SIZE(request.degree));
    print_hex(ticks);
    return 0;
}
