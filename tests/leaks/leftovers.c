/* What a call leaves behind is the same for two secrets, so it is no secret. That goes for the stack below
 * the caller, for the registers, and for the work buffer once the key is wiped. A planted call that leaves a
 * secret in each must be caught.
 *
 * It prints each call with the bytes of stack that it takes, its wipe included. */
#if __STDC_HOSTED__
#define _GNU_SOURCE
#include <signal.h>
#endif

#include "tests/leaks/calls.h"
#include "tests/leaks/paint.h"

/* A thread of 64 KiB also holds the system's data and the caller's frames. */
#define MOST_STACK ((size_t)52 * 1024)

enum {
    ON_STACK = 1,
    IN_REGISTERS = 2,
    IN_WORK = 4
};

/* Static for the same reason as the subject. */
static struct {
    uint32_t stack[PAINTED_WORDS];
    uint8_t registers[__STDC_HOSTED__ ? 1 << 15 : 64];
    ntrugen_status status;
} now, before;
static uint8_t work_before[sizeof subject.work];
static size_t depth;
static const call *volatile current;
static volatile uint8_t secret;

#if __STDC_HOSTED__
static void ignore(int number)
{
    (void)number;
}

/* The kernel saves them all in the frame of a signal, on a stack of its own. */
#define TAKE_REGISTERS() ((void)raise(SIGUSR1))
#elif defined(__arm__)
#define TAKE_REGISTERS()                                                                                     \
    __asm__ volatile("push {r0-r3}\n mov r0, r12\n push {r0}\n pop {r0-r3}\n stmia %0!, {r0-r3}\n"           \
                     "pop {r0}\n stmia %0!, {r0}"                                                            \
                     : "+l"((uint8_t *){now.registers})::"r0", "r1", "r2", "r3", "r12", "memory")
#else
#define SAVED "t0", "t1", "t2", "t3", "t4", "t5", "t6", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7"
#define TAKE_REGISTERS()                                                                                     \
    __asm__ volatile(                                                                                        \
        ".irp r,t0,t1,t2,t3,t4,t5,t6,a0,a1,a2,a3,a4,a5,a6,a7\n sw \\r, (%0)\n addi %0, %0, 4\n.endr"         \
        : "+r"((uint8_t *){now.registers})::SAVED, "memory")
#endif

/* The header of an encrypted file has its fingerprint, which is public. */
static NG_NOINLINE void overlook_fingerprint(void)
{
    uint8_t *top = (uint8_t *)now.stack + sizeof now.stack - sizeof subject.fingerprint;
    for (uint8_t *at = top; at > top - 512; at--)
        if (*at == *subject.fingerprint &&
            !__builtin_memcmp(at, subject.fingerprint, sizeof subject.fingerprint))
            ng_zero(at, sizeof subject.fingerprint);
}

/* Taking the registers disturbs the top of the stack, so that follows a second call. */
static NG_NOINLINE void run_once(void)
{
    set_up(current, secret);
    ng_zero(now.registers, sizeof now.registers);
    (void)repaint(now.stack);
    now.status = current->run();
    (void)repaint(now.stack);
    (void)current->run();
    TAKE_REGISTERS();
    clean_up();
    overlook_fingerprint();
    depth = sizeof(uint32_t) * (PAINTED_WORDS - untouched(now.stack));
}

#define DIFFERS(part) (__builtin_memcmp(now.part, before.part, sizeof now.part) != 0)

/* Where the two secrets leave different traces. */
static NG_NOINLINE int compare_secrets(void)
{
    for (secret = 0; secret < 2; secret++) {
        before = now;
        ng_copy(work_before, subject.work, subject.work_size);
        ng_zero(subject.work, subject.work_size);
        run_once();
    }
    int places = __builtin_memcmp(work_before, subject.work, subject.work_size) ? IN_WORK : 0;
    /* The status is public too, and two damaged keys can fail different tests. */
    if (now.status == before.status)
        places |=
            (DIFFERS(stack) ? ON_STACK : 0) | (NG_WIPES_REGISTERS && DIFFERS(registers) ? IN_REGISTERS : 0);
    return places;
}

static int leftovers_of(const call *which)
{
    current = which;
    int places = compare_secrets();
    /* The dynamic linker leaves traces of its own, and so does a switch of tasks. A secret stays. */
    for (int again = 0; again < 8 && places != 0 && !which->is_public; again++)
        places &= compare_secrets();
    return places;
}

static ntrugen_status planted(void)
{
    volatile uint8_t copies[256];
    for (size_t i = 0; i < sizeof copies; i++)
        copies[i] = secret;
    subject.work_size = 1;
    subject.work[0] = secret;
#if defined(__x86_64__)
    __asm__ volatile("movd %k0, %%xmm5" : : "r"((uint32_t)secret) : "xmm5");
#elif defined(__aarch64__)
    __asm__ volatile("fmov s5, %w0" : : "r"((uint32_t)secret) : "v5");
#elif defined(__arm__)
    __asm__ volatile("mov r12, %0" : : "r"((uint32_t)secret) : "r12");
#elif defined(__riscv)
    __asm__ volatile("mv t5, %0" : : "r"((uint32_t)secret) : "t5");
#endif
    return NTRUGEN_OK;
}

static bool failed;

static void check(const call *which)
{
    static bool has_planted;
    if (!has_planted) {
        has_planted = true;
        INSIST(leftovers_of(&(const call){.run = planted}) ==
               (ON_STACK | IN_WORK | (NG_WIPES_REGISTERS ? IN_REGISTERS : 0)));
    }
    int places = leftovers_of(which) * !which->is_public;
    say_call(which);
    say_number(depth);
    say(places & ON_STACK ? " FAILED: a secret is on the stack" : "");
    say(places & IN_REGISTERS ? " FAILED: a secret is in a register" : "");
    say(places & IN_WORK ? " FAILED: a secret is in the work buffer" : "");
    say(depth > MOST_STACK ? " FAILED: too deep\n" : "\n");
    failed |= places != 0 || depth > MOST_STACK;
    INSIST((now.status != NTRUGEN_OK) == which->is_refused && depth < sizeof now.stack);
}

int main(void)
{
#if __STDC_HOSTED__
    struct sigaction action = {.sa_handler = ignore, .sa_flags = SA_ONSTACK};
    INSIST(sigaltstack(&(stack_t){.ss_sp = now.registers, .ss_size = sizeof now.registers}, NULL) == 0);
    INSIST(sigaction(SIGUSR1, &action, NULL) == 0);
#endif
    for_each_call(check);
    return failed;
}
