/* What a call leaves behind is the same for every key, so it is no secret. That goes for the stack below the
 * caller, for the registers, and for the work buffer once the key is wiped.
 *
 * The linker sends the library's calls of ng_wipe_stack through this file, which can leave them out. That
 * shows that the test can fail, and how deep the calls go. */
#define _GNU_SOURCE
#include <signal.h>

#include "lib/base/wipe.h"
#include "tests/formats/fixture.h"

#define DEPTH (4 * NG_WIPED_STACK + 32768)
#define PAINT 0xA5

typedef struct {
    uint8_t stack[DEPTH];
    uint8_t registers[1 << 15]; /* the frame of a signal, in which the kernel saves them all */
    uint8_t work[1 << 18];
    ntrugen_status refusal;
} traces;

/* The state is static, so that no register of the caller's, saved on the stack, tells two runs apart. */
static traces now, before;
static volatile bool wiping = true;
static const ntrugen_scheme *scheme;
static ntrugen_options options;
static ntrugen_format format;
static uint8_t seed[NTRUGEN_SEED_MIN];
static test_key pool[2], source; /* the call works on source, which is a copy of each in turn */
static test_file file;
static ntrugen_key key;
/* What key generation does without the wipe: how deep it goes, and where secrets are seen. */
static struct {
    size_t depth;
    bool on_stack, in_registers;
} unwiped;

void real_wipe(size_t buffers) __asm__("__real_ng_wipe_stack");
void wipe_unless_off(size_t buffers) __asm__("__wrap_ng_wipe_stack");

void wipe_unless_off(size_t buffers)
{
    if (wiping)
        real_wipe(buffers);
}

static void generate(void)
{
    CHECK(ntrugen_keygen(&key, scheme, seed, sizeof seed, &options, now.work, sizeof now.work) == NTRUGEN_OK);
}

static void solve(void)
{
    static int32_t solution[2][NTRUGEN_SOLVE_MAX_DEGREE];
    CHECK(ntrugen_solve(solution[0], solution[1], source.key.f, source.key.g, ntrugen_scheme_degree(scheme),
                        12289, options.backend, now.work, sizeof now.work) == NTRUGEN_OK);
}

static void encode_pair(void)
{
    CHECK(ntrugen_encode_pair(file.bytes, NTRUGEN_WIRE_MAX, file.bytes + NTRUGEN_WIRE_MAX, NTRUGEN_PUBLIC_MAX,
                              &source.key, format.kind) == NTRUGEN_OK);
}

static void encode(void)
{
    CHECK(ntrugen_encode(file.bytes, sizeof file.bytes, &file.size, &source.key, format) == NTRUGEN_OK);
}

static void seal(void)
{
    CHECK(ng_encode_sealed(file.bytes, sizeof file.bytes, &file.size, &source.key, format, &TEST_KDF, seed,
                           0) == NTRUGEN_OK);
}

static void encode_damaged(void)
{
    encode();
    file.bytes[1] ^= 1;
}

static ntrugen_status read_wire(void)
{
    return ntrugen_decode_wire(&key, scheme, format.kind, file.bytes, file.size, options.backend, now.work,
                               sizeof now.work);
}

static void decode_wire(void)
{
    CHECK(read_wire() == NTRUGEN_OK);
}

static void refuse_wire(void)
{
    now.refusal = read_wire();
    CHECK(now.refusal != NTRUGEN_OK);
}

static void decode(void)
{
    ntrugen_decode_options how = {.dialect = format.dialect, .backend = options.backend};
    CHECK(ng_decode_sealed(&key, NULL, NULL, seed, file.bytes, file.size, &how, now.work, sizeof now.work) ==
          NTRUGEN_OK);
}

/* Copies out the stack below its caller, and paints it. */
static NG_NOINLINE void take_stack(void)
{
    uint8_t frames[DEPTH], *volatile hidden = frames;
    memcpy(now.stack, hidden, DEPTH);
    memset(hidden, PAINT, DEPTH);
    __asm__ volatile("" : : "r"(hidden) : "memory");
}

/* The header of an encrypted key has its fingerprint, which is public. */
static NG_NOINLINE void overlook_fingerprint(void)
{
    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    CHECK(ntrugen_fingerprint(fingerprint, &source.key) == NTRUGEN_OK);
    void *found = memmem(now.stack + DEPTH - 4096, 4096, fingerprint, sizeof fingerprint);
    if (found)
        memset(found, 0, sizeof fingerprint);
}

static void ignore(int number)
{
    (void)number;
}

static NG_NOINLINE void choose_key(uint8_t which)
{
    memcpy(test_work(&source), pool[which].work, ntrugen_work_size(scheme));
    source.key = pool[which].key;
    memset(seed, which, sizeof seed);
}

/* Runs the call on two keys, after `prepare` if there is one. A signal would disturb the top of the stack,
 * so the registers are taken after a second call. */
static NG_NOINLINE void run_twice(void (*volatile prepare)(void), void (*volatile call)(void))
{
    static volatile uint8_t run;
    for (run = 0; run < 2; run++) {
        before = now;
        choose_key(run);
        if (prepare)
            prepare();
        memset(now.work, PAINT, sizeof now.work);
        memset(now.registers, PAINT, sizeof now.registers);
        take_stack();
        call();
        take_stack();
        call();
        (void)raise(SIGUSR1);
        ntrugen_key_wipe(&key);
        overlook_fingerprint();
    }
}

#define SAME(part) (memcmp(now.part, before.part, sizeof now.part) == 0)

static void check_call(const char *name, void (*prepare)(void), void (*call)(void))
{
    run_twice(prepare, call);
    /* The dynamic linker leaves traces of its own, and so does a switch of tasks. A secret stays. */
    for (int again = 0; again < 8 && !(SAME(stack) && SAME(registers)); again++)
        run_twice(prepare, call);
    /* The status is public too, and two damaged keys can fail different tests. */
    bool comparable = now.refusal == before.refusal;
    bool clean = SAME(work) && (!comparable || (SAME(stack) && (SAME(registers) || !NG_WIPES_REGISTERS)));
    if (!clean)
        printf("%s on %s, %s, format %u %u %u: stack %d, registers %d, work %d\n", name,
               ntrugen_backend_name(options.backend), ntrugen_scheme_name(scheme), format.kind,
               format.container, format.dialect, !SAME(stack), !SAME(registers), !SAME(work));
    CHECK(clean);
}

#define CHECK_CALL(prepare, call) check_call(#call, prepare, call)

static void check_format(void)
{
    bool standard = format.dialect == NTRUGEN_DIALECT_DEFAULT;
    CHECK_CALL(NULL, encode);
    CHECK_CALL(encode, decode);
    if (standard && format.container == NTRUGEN_RAW) {
        CHECK_CALL(NULL, encode_pair);
        CHECK_CALL(encode, decode_wire);
    }
    if (standard && format.container == NTRUGEN_RAW && format.kind == NTRUGEN_PRIVATE)
        CHECK_CALL(encode_damaged, refuse_wire);
    if (standard && format.container == NTRUGEN_PEM) {
        CHECK_CALL(NULL, seal);
        CHECK_CALL(seal, decode);
    }
}

static void run_without_wipe(void)
{
    wiping = false;
    run_twice(NULL, generate);
    wiping = true;
    size_t untouched = 0;
    while (now.stack[untouched] == PAINT)
        untouched++;
    if (DEPTH - untouched > unwiped.depth)
        unwiped.depth = DEPTH - untouched;
    unwiped.on_stack |= !SAME(stack);
    unwiped.in_registers |= !SAME(registers);
}

static void check_scheme(void)
{
    const char *name = ntrugen_scheme_name(scheme);
    for (size_t i = 0; i < NG_COUNT(pool); i++) {
        /* Made in one place, so that source.key points rightly into a copy of either. */
        test_keygen(&source, name, i);
        memcpy(test_work(&pool[i]), source.work, ntrugen_work_size(scheme));
        pool[i].key = source.key;
    }
    for (options.rng = 0; ntrugen_rng_name(options.rng); options.rng++) {
        CHECK_CALL(NULL, generate);
        run_without_wipe();
    }
    if (ntrugen_scheme_family(scheme) == NTRUGEN_FALCON)
        CHECK_CALL(NULL, solve);
    for (size_t i = 0; test_format_at(&format, scheme, i); i++) {
        if (format.kind != NTRUGEN_PUBLIC)
            check_format();
    }
}

int main(void)
{
    struct sigaction action = {.sa_handler = ignore, .sa_flags = SA_ONSTACK};
    CHECK(sigaltstack(&(stack_t){.ss_sp = now.registers, .ss_size = sizeof now.registers}, NULL) == 0);
    CHECK(sigaction(SIGUSR1, &action, NULL) == 0);
    for (size_t b = 0; (options.backend = ntrugen_backend_at(b)) != NULL; b++) {
        memset(&unwiped, 0, sizeof unwiped);
        for (size_t s = 0; (scheme = ntrugen_scheme_at(s)) != NULL; s++)
            check_scheme();
        CHECK(unwiped.on_stack && (unwiped.in_registers || !NG_WIPES_REGISTERS));
        printf("%s: nothing is left; key generation takes %zu bytes of stack, and %d are wiped\n",
               ntrugen_backend_name(options.backend), unwiped.depth, NG_WIPED_STACK);
        CHECK(unwiped.depth <= NG_WIPED_STACK);
    }
    return 0;
}
