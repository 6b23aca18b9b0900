# The library for a Cortex-M4, straight from its source files, with the harness. Run from the project's root.
OUT ?= build/cortex-m4
LEVEL ?= -O2
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m4 -mthumb -mfloat-abi=soft $(LEVEL) -std=c11 -ffreestanding -fno-strict-aliasing \
	-ffunction-sections -fdata-sections -Wall -Wextra -Wconversion -Werror -Iinclude -I. -DNTRUGEN_WITH_SIGNER=0

sources := $(sort $(shell find lib formats -name '*.c' -not -path 'lib/sign/*')) bench/m4/board.c
objects := $(sources:%.c=$(OUT)/%.o)

# Key generation, and a boot loader that only verifies.
$(OUT)/keygen.elf: $(OUT)/bench/m4/main.o
$(OUT)/boot.elf: $(OUT)/bench/m4/boot.o
$(OUT)/keygen.elf $(OUT)/boot.elf: $(objects) bench/m4/board.ld
	$(CC) $(CFLAGS) -nostdlib -Wl,--gc-sections,-Map=$(@:.elf=.map) -T bench/m4/board.ld $(filter %.o,$^) -lc -lgcc -o $@

$(OUT)/%.o: %.c bench/m4/Makefile
	mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

-include $(objects:.o=.d) $(OUT)/bench/m4/main.d $(OUT)/bench/m4/boot.d
