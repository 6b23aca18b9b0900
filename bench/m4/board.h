/* What the harness needs of qemu's mps2-an386 board: semihosting and a timer. */
#ifndef BENCH_M4_BOARD_H
#define BENCH_M4_BOARD_H

#include <stddef.h>
#include <stdint.h>

int main(void);
void board_reset(void);

void board_print(const char *text);
/* Fills out with the bytes of the host's file "request", and returns whether there were that many. */
int board_read_request(void *out, size_t size);
/* Counts up. Under -icount shift=0, a tick is a fixed number of instructions. */
uint32_t board_ticks(void);

#endif
