/* dit with|without: on a CPU with PSTATE.DIT, each entry point has it set when it first reads a secret, and
 * leaves it as the caller had it. On a CPU without, each still works.
 *
 * Secrets lie in memory that faults on the first access, and the handler looks at the saved state. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "ntrugen/files.h"
#include "ntrugen/formats.h"
#include "ntrugen/sign.h"
#include "tests/check.h"

#define DIT (UINT64_C(1) << 24)
#define DEGREE 256

static struct {
    uint8_t seed[32], cipher_key[NTRUGEN_CIPHER_KEY_SIZE], wire[NTRUGEN_WIRE_MAX];
    uint8_t key_work[1 << 16], signer_memory[1 << 17];
    uint64_t random_state;
} * secrets;

static bool has_dit;
static volatile sig_atomic_t faulted, set_at_fault;
static uint8_t work[1 << 19], out[NTRUGEN_ENCODED_MAX];
static const ntrugen_scheme *scheme;
static size_t wire_size;
static ntrugen_key key, other_key;
static ntrugen_signer *signer;

/* qemu 7.2 emulates the bit but leaves it out of AT_HWCAP, so the linker sends the library's question here.
 * The answer is the one that Linux gives: it follows the CPU's own feature register. */
unsigned long __real_getauxval(unsigned long type);
unsigned long __wrap_getauxval(unsigned long type);
unsigned long __wrap_getauxval(unsigned long type)
{
    return __real_getauxval(type) | (type == AT_HWCAP && has_dit ? HWCAP_DIT : 0);
}

static bool dit_is_set(void)
{
    uint64_t state = 0;
    if (has_dit)
        __asm__ volatile("mrs %0, s3_3_c4_c2_5" : "=r"(state));
    return state & DIT;
}

static void write_dit(bool set)
{
    if (has_dit)
        __asm__ volatile("msr s3_3_c4_c2_5, %0" : : "r"(set ? DIT : 0) : "memory");
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)number;
    (void)info;
    faulted = 1;
    set_at_fault = (((ucontext_t *)context)->uc_mcontext.pstate & DIT) != 0;
    (void)mprotect(secrets, sizeof *secrets, PROT_READ | PROT_WRITE);
}

/* The bit is still set later in the call. */
static void observe(void *context, ntrugen_stage stage)
{
    (void)context;
    (void)stage;
    CHECK(dit_is_set() == has_dit);
}

static int generate(void *context, uint8_t *bytes, size_t size)
{
    (void)context;
    CHECK(dit_is_set() == has_dit);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)test_random(&secrets->random_state);
    return 0;
}

static const ntrugen_options OBSERVED = {.observer = observe};
static const ntrugen_format PRIVATE_PEM = {.kind = NTRUGEN_PRIVATE, .container = NTRUGEN_PEM};

enum {
    KEYGEN,
    KEYGEN_FROM,
    SOLVE,
    ENCODE_PAIR,
    ENCODE,
    ENCODE_SEALED,
    DECODE_WIRE,
    DECODE,
    DECODE_CUT_SHORT,
    SIGNER_FROM_KEY,
    SIGNER_FROM_ENCODED,
    SIGN,
    SIGN_ENCODED,
    CALLS
};

/* Later calls use what earlier ones made. */
static ntrugen_status call(int which)
{
    const ntrugen_sign_options signing = {.generator = generate};
    const ntrugen_message message = {.data = "text", .size = 4};
    const ntrugen_kdf kdf = {.memory_mib = 1, .passes = 1};
    ntrugen_signature signature;
    int32_t F[DEGREE], G[DEGREE];
    size_t size;
    switch (which) {
    case KEYGEN:
        return ntrugen_keygen(&key, scheme, secrets->seed, sizeof secrets->seed, &OBSERVED, secrets->key_work,
                              sizeof secrets->key_work);
    case KEYGEN_FROM:
        return ntrugen_keygen_from(&other_key, scheme, generate, NULL, &OBSERVED, work, sizeof work);
    case SOLVE:
        return ntrugen_solve(F, G, key.f, key.g, DEGREE, 12289, NULL, work, sizeof work);
    case ENCODE_PAIR:
        return ntrugen_encode_pair(secrets->wire, wire_size, out, sizeof out, &key, NTRUGEN_PRIVATE);
    case ENCODE:
        return ntrugen_encode(out, sizeof out, NULL, &key, PRIVATE_PEM);
    case ENCODE_SEALED:
        return ntrugen_encode_sealed(out, sizeof out, &size, &key, PRIVATE_PEM, &kdf, secrets->cipher_key);
    case DECODE_WIRE:
        return ntrugen_decode_wire(&other_key, scheme, NTRUGEN_PRIVATE, secrets->wire, wire_size, NULL, work,
                                   sizeof work);
    case DECODE:
    case DECODE_CUT_SHORT:
        size = which == DECODE ? wire_size : 100;
        return ntrugen_decode(&other_key, NULL, secrets->wire, size, NULL, work, sizeof work);
    case SIGNER_FROM_KEY:
        return ntrugen_signer_from_key(&signer, &key, NULL, secrets->signer_memory,
                                       sizeof secrets->signer_memory, work, sizeof work);
    case SIGNER_FROM_ENCODED:
        return ntrugen_signer_from_encoded(&signer, scheme, secrets->wire, wire_size, NULL,
                                           secrets->signer_memory, sizeof secrets->signer_memory, work,
                                           sizeof work);
    case SIGN:
        return ntrugen_sign(&signature, signer, &message, &signing, work, sizeof work);
    default:
        return ntrugen_sign_encoded(&signature, scheme, secrets->wire, wire_size, &message, &signing, work,
                                    sizeof work);
    }
}

static void check_call(int which, bool set_before)
{
    /* The handler runs once, so a fault of any other kind ends the test. */
    const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = (int)(SA_SIGINFO | SA_RESETHAND)};
    CHECK(sigaction(SIGSEGV, &action, NULL) == 0);
    CHECK(mprotect(secrets, sizeof *secrets, PROT_NONE) == 0);
    faulted = 0;
    write_dit(set_before);
    CHECK((call(which) == NTRUGEN_OK) == (which != DECODE_CUT_SHORT));
    CHECK(faulted && set_at_fault == has_dit);
    CHECK(dit_is_set() == set_before);
}

int main(int argc, char **argv)
{
    uint64_t features;
    __asm__ volatile("mrs %0, id_aa64pfr0_el1" : "=r"(features));
    has_dit = features >> 48 & 15;
    CHECK(argc == 2 && strcmp(argv[1], has_dit ? "with" : "without") == 0);
    secrets = mmap(NULL, sizeof *secrets, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(secrets != MAP_FAILED);
    scheme = ntrugen_scheme_find("falcon-256");
    wire_size = ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
    for (int which = 0; which < CALLS; which++) {
        check_call(which, false);
        check_call(which, has_dit);
    }
    return 0;
}
