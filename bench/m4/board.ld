/* qemu's mps2-an386. The harness has a section of its own, so that the rest is what firmware would pay. */
MEMORY {
    flash (rx) : ORIGIN = 0, LENGTH = 1M
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 1M
}
ENTRY(board_reset)

SECTIONS {
    .harness : {
        LONG(ORIGIN(ram) + LENGTH(ram))
        KEEP(*(.vectors))
        */bench/m4/*.o(.text* .rodata*)
    } > flash
    .library : { *(.text* .rodata*) } > flash
    .harness_buffers (NOLOAD) : { */bench/m4/*.o(.bss*) } > ram
    .globals : { *(.data* .bss* COMMON) } > ram
    ASSERT(SIZEOF(.globals) == 0, "the library must have no mutable globals")
}
