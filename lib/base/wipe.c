#include "lib/base/wipe.h"

#include "lib/base/bytes.h"
#include "lib/base/cpu.h"

void ntrugen_wipe(void *memory, size_t size)
{
    if (size == 0)
        return;
    ng_zero(memory, size);
    __asm__ volatile("" : : "r"(memory) : "memory");
}

/* The array is a multiple of any stack's alignment, and all that the frame holds but for saved registers. */
NG_NOINLINE void ng_wipe_top_of_stack(void)
{
    uint32_t frame[64];
    ntrugen_wipe(frame, sizeof frame);
}

/* Assembly that repeats an instruction, with \r as each item of a list. */
#define FOR_EACH(list, instruction) ".irp r," list "\n" instruction "\n.endr\n"

#if defined(__x86_64__)

#define LOW_VECTORS                                                                                          \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11",        \
        "xmm12", "xmm13", "xmm14", "xmm15"

/* Writing the low part of one of these registers zeroes the rest. */
static __attribute__((target("avx512f,avx512vl"))) void wipe_avx512_registers(void)
{
    __asm__ volatile(
        FOR_EACH("16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31", "vpxord %%xmm\\r, %%xmm\\r, %%xmm\\r")
            FOR_EACH("0,1,2,3,4,5,6,7", "kxorw %%k\\r, %%k\\r, %%k\\r")
        :
        :
        : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26",
          "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7");
}

/* It goes by the CPU and not by the back end, because libc's memcpy uses the widest registers there are. */
void ng_wipe_registers(void)
{
    if (NG_CPU_HAS("avx512vl", AVX512VL))
        wipe_avx512_registers();
    if (NG_CPU_HAS("avx", AVX))
        __asm__ volatile("vzeroupper" : : : LOW_VECTORS);
    __asm__ volatile(FOR_EACH("0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", "pxor %%xmm\\r, %%xmm\\r")
                         FOR_EACH("eax,ecx,edx,esi,edi,r8d,r9d,r10d,r11d", "xor %%\\r, %%\\r")
                     :
                     :
                     : LOW_VECTORS, "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
}

#elif defined(__aarch64__) && NG_WIPES_REGISTERS

/* The compiler restores the caller's halves of v8 to v15, which zeroes the other halves. Only it knows
 * whether x18 is scratch or the platform's; gcc 11 and clang 15 can be asked to see to that one. */
#if __has_attribute(zero_call_used_regs)
__attribute__((noinline, zero_call_used_regs("all-gpr")))
#endif
void ng_wipe_registers(void)
{
    __asm__ volatile(FOR_EACH("0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,"
                              "29,30,31",
                              "movi v\\r\\().16b, 0")
                         FOR_EACH("0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17", "mov x\\r, 0")
                     :
                     :
                     : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13",
                       "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21", "v22", "v23", "v24", "v25",
                       "v26", "v27", "v28", "v29", "v30", "v31", "x0", "x1", "x2", "x3", "x4", "x5", "x6",
                       "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17");
}

#elif defined(__arm__)

/* With a floating-point unit, a compiler may park integers in its registers, and memcpy may use them. */
void ng_wipe_registers(void)
{
    __asm__ volatile(FOR_EACH("0,1,2,3", "movs r\\r, #0") "mov r12, r0"
                     :
                     :
                     : "r0", "r1", "r2", "r3", "r12", "cc");
#ifdef __ARM_FP
    __asm__ volatile(FOR_EACH("0,1,2,3,4,5,6,7", "vmov d\\r, %0, %0")
                     :
                     : "r"(0)
                     : "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7");
#endif
#ifdef __ARM_NEON
    __asm__ volatile(FOR_EACH("8,9,10,11,12,13,14,15", "vmov.i8 q\\r, #0")
                     :
                     :
                     : "q8", "q9", "q10", "q11", "q12", "q13", "q14", "q15");
#endif
}

#elif defined(__riscv) && NG_WIPES_REGISTERS

void ng_wipe_registers(void)
{
    __asm__ volatile(FOR_EACH("t0,t1,t2,t3,t4,t5,t6,a0,a1,a2,a3,a4,a5,a6,a7", "li \\r, 0")
                     :
                     :
                     : "t0", "t1", "t2", "t3", "t4", "t5", "t6", "a0", "a1", "a2", "a3", "a4", "a5", "a6",
                       "a7");
}

#else

void ng_wipe_registers(void)
{
}

#endif
