#include "tests/leaks/calls.h"

#include "ntrugen/bytes.h"
#include "ntrugen/recover.h"
#include "ntrugen/seed.h"
#include "ntrugen/sign.h"
#include "ntrugen/solve.h"
#include "ntrugen/text.h"

struct subject subject;

static const ntrugen_kdf KDF = {.memory_mib = 1, .passes = 1};
static const ntrugen_message MESSAGE = {.data = "message", .size = 7};

/* The secret: a seed, which serves as a cipher key too, and its key. */
static ntrugen_seed seed;
static struct made_key {
    ntrugen_key key;
    uint8_t work[1 << 17];
} source, made[2];

/* What calls give, and others take. */
static ntrugen_key key;
static ntrugen_seed seed_read;
static uint8_t file[NTRUGEN_ENCODED_MAX], public_key[NTRUGEN_PUBLIC_MAX], bytes[NTRUGEN_ENCODED_MAX];
static size_t file_size;
static uint32_t generator_state;

/* Expands to the last two arguments of most calls. */
#define WORK(size) subject.work, lend(size)

static size_t lend(size_t size)
{
    INSIST(size <= sizeof subject.work);
    return subject.work_size = size;
}

static size_t size_of(ntrugen_kind kind)
{
    return ntrugen_wire_size(subject.scheme, kind);
}

/* Marsaglia's xorshift. */
static int generator(void *context, uint8_t *out, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++) {
        generator_state ^= generator_state << 13;
        generator_state ^= generator_state >> 17;
        generator_state ^= generator_state << 5;
        out[i] = (uint8_t)(generator_state >> 24);
    }
    return 0;
}

/* ---- Making keys ---- */

static ntrugen_status keygen(void)
{
    return ntrugen_keygen(&key, subject.scheme, seed.bytes, seed.size, &subject.options,
                          WORK(ntrugen_work_size(subject.scheme)));
}

static ntrugen_status keygen_from(void)
{
    return ntrugen_keygen_from(&key, subject.scheme, generator, NULL, &subject.options,
                               WORK(ntrugen_work_size(subject.scheme)));
}

static ntrugen_status solve(void)
{
    static int32_t F[1024], G[1024];
    size_t degree = ntrugen_scheme_degree(subject.scheme);
    return ntrugen_solve(F, G, source.key.f, source.key.g, degree, 12289, subject.options.backend,
                         WORK(ntrugen_solve_work_size(degree)));
}

static int32_t wide_f[1024], wide_g[1024];
static uint64_t results[2][1024];

static ntrugen_status widen(void)
{
    for (size_t i = 0; i < ntrugen_scheme_degree(subject.scheme); i++) {
        wide_f[i] = (int32_t)source.key.f[i];
        wide_g[i] = (int32_t)source.key.g[i];
    }
    return NTRUGEN_OK;
}

/* Falcon's pairs have a squared length below 2^15. */
#define PROBLEM ntrugen_scheme_degree(subject.scheme), 12289, 1 << 15
#define WIDE_PAIR wide_f, wide_g, PROBLEM, subject.options.backend, WORK(ntrugen_solve64_work_size(PROBLEM))

static ntrugen_status solve64(void)
{
    return ntrugen_solve64((int64_t *)results[0], (int64_t *)results[1], NULL, WIDE_PAIR);
}

static ntrugen_status solve64_public(void)
{
    return ntrugen_solve64_public(results[0], WIDE_PAIR);
}

static ntrugen_status solve64_orthogonal(void)
{
    static int32_t exponent;
    return ntrugen_solve64_orthogonal(results[0], &exponent, WIDE_PAIR);
}

static ntrugen_status key_from_pair(void)
{
    return ntrugen_key_from_pair(&key, subject.scheme, source.key.f, source.key.g, subject.options.backend,
                                 WORK(ntrugen_pair_work_size(subject.scheme)));
}

#if NTRUGEN_WITH_RECOVERY
static ntrugen_recover_options search;
static ntrugen_key wanted;
static uint16_t wanted_h[1024];

static int keep_first(void *context, const ntrugen_key *candidate)
{
    (void)context;
    ng_copy(wanted_h, candidate->h, sizeof *wanted_h * ntrugen_scheme_degree(subject.scheme));
    wanted = (ntrugen_key){.scheme = subject.scheme, .h = wanted_h};
    return 1;
}

#define RECOVERY &search, WORK(ntrugen_recover_work_size(subject.scheme))

static ntrugen_status recover_candidates(void)
{
    return ntrugen_recover_candidates(seed.bytes, seed.size, keep_first, NULL, RECOVERY);
}

static ntrugen_status find_wanted(void)
{
    return recover_candidates() == NTRUGEN_OK ? ntrugen_fingerprint(subject.fingerprint, &wanted)
                                              : NTRUGEN_ERR_ARGUMENT;
}

static ntrugen_status recover(void)
{
    return ntrugen_recover(&key, NULL, seed.bytes, seed.size, &wanted, RECOVERY);
}

static ntrugen_status recover_by_fingerprint(void)
{
    return ntrugen_recover_by_fingerprint(&key, NULL, seed.bytes, seed.size, subject.fingerprint, RECOVERY);
}
#endif

/* ---- Formats ---- */

static ntrugen_status encode_pair(void)
{
    file_size = size_of(subject.format.kind);
    return ntrugen_encode_pair(file, sizeof file, public_key, sizeof public_key, &source.key,
                               subject.format.kind);
}

static ntrugen_status encode(void)
{
    return ntrugen_encode(file, sizeof file, &file_size, &source.key, subject.format);
}

static ntrugen_status encode_damaged(void)
{
    ntrugen_status status = encode();
    file[1] ^= 1;
    return status;
}

static ntrugen_status encode_sealed(void)
{
    return ntrugen_encode_sealed(file, sizeof file, &file_size, &source.key, subject.format, &KDF,
                                 seed.bytes);
}

static ntrugen_status fingerprint(void)
{
    return ntrugen_fingerprint(bytes, &source.key);
}

static ntrugen_status decode_wire(void)
{
    return ntrugen_decode_wire(&key, subject.scheme, subject.format.kind, file, file_size,
                               subject.options.backend, WORK(ntrugen_work_size(subject.scheme)));
}

static ntrugen_status decode(void)
{
    /* The library copies the padding too, which on the stack would differ from run to run. */
    static ntrugen_decode_options options;
    options.dialect = subject.format.dialect;
    options.backend = subject.options.backend;
    return ntrugen_decode(&key, NULL, file, file_size, &options, WORK(ntrugen_decode_work_size()));
}

static ntrugen_status decode_file(void)
{
    const ntrugen_file_options options = {.decode.backend = subject.options.backend,
                                          .cipher_key = seed.bytes};
    return ntrugen_decode_file(&key, NULL, file, file_size, &options, WORK(ntrugen_decode_work_size()));
}

/* ---- From bytes to bytes ---- */

static size_t capacities[2];

#define OUTPUT(buffer, i) buffer, (capacities[i] = sizeof(buffer), &capacities[i])
#define BYTES_WORK WORK(ntrugen_bytes_work_size())

static ntrugen_status bytes_keygen(void)
{
    return ntrugen_bytes_keygen(OUTPUT(file, 0), OUTPUT(bytes, 1), NULL, ntrugen_scheme_name(subject.scheme),
                                seed.bytes, seed.size, 0, BYTES_WORK);
}

static ntrugen_status bytes_public(void)
{
    return ntrugen_bytes_public(OUTPUT(bytes, 0), NULL, file, file_size, BYTES_WORK);
}

static ntrugen_status bytes_convert(void)
{
    return ntrugen_bytes_convert(OUTPUT(bytes, 0), NULL, file, file_size, BYTES_WORK);
}

static ntrugen_status bytes_check(void)
{
    return ntrugen_bytes_check(NULL, file, file_size, BYTES_WORK);
}

/* ---- Seeds and text ---- */

static ntrugen_status seed_encode(void)
{
    return ntrugen_seed_encode(file, sizeof file, &file_size, &seed);
}

static ntrugen_status seed_encode_sealed(void)
{
    return ntrugen_seed_encode_sealed(file, sizeof file, &file_size, &seed, subject.fingerprint, &KDF,
                                      seed.bytes);
}

static ntrugen_status seed_decode(void)
{
    return ntrugen_seed_decode(&seed_read, NULL, file, file_size, seed.bytes);
}

static ntrugen_status hex_encode(void)
{
    file_size = 2 * seed.size;
    ntrugen_hex_encode((char *)file, seed.bytes, seed.size);
    return NTRUGEN_OK;
}

static ntrugen_status base64_encode(void)
{
    file_size = ntrugen_base64_encode((char *)file, seed.bytes, seed.size);
    return NTRUGEN_OK;
}

static ntrugen_status text_decode(void)
{
    static ntrugen_text_info info;
    return ntrugen_text_decode(bytes, sizeof bytes, &info, file, file_size);
}

/* ---- Signatures ---- */

#if NTRUGEN_WITH_SIGNER
static ntrugen_signer *signer;
static uint8_t signer_memory[1 << 17];
static ntrugen_signature signature;

#define SIGN_OPTIONS (&(ntrugen_sign_options){.generator = generator, .backend = subject.options.backend})
#define SIGN_WORK WORK(ntrugen_sign_work_size(subject.scheme))

static ntrugen_status signer_from_key(void)
{
    return ntrugen_signer_from_key(&signer, &source.key, subject.options.backend, signer_memory,
                                   sizeof signer_memory, SIGN_WORK);
}

static ntrugen_status signer_from_encoded(void)
{
    return ntrugen_signer_from_encoded(&signer, subject.scheme, file, file_size, subject.options.backend,
                                       signer_memory, sizeof signer_memory, SIGN_WORK);
}

static ntrugen_status sign(void)
{
    return ntrugen_sign(&signature, signer, &MESSAGE, SIGN_OPTIONS, SIGN_WORK);
}

static ntrugen_status sign_encoded(void)
{
    return ntrugen_sign_encoded(&signature, subject.scheme, file, file_size, &MESSAGE, SIGN_OPTIONS,
                                SIGN_WORK);
}

static ntrugen_status make_signature(void)
{
    return encode_pair() == NTRUGEN_OK ? sign_encoded() : NTRUGEN_ERR_ARGUMENT;
}
#else
/* One that is well formed and wrong: a header, a nonce of 40 bytes, and each coefficient zero, in nine bits.
 */
static ntrugen_signature signature;

static ntrugen_status make_signature(void)
{
    size_t degree = ntrugen_scheme_degree(subject.scheme);
    signature = (ntrugen_signature){.size = 41 + (9 * degree + 7) / 8};
    ntrugen_status status = encode_pair();
    signature.bytes[0] = 0x30 | public_key[0];
    for (size_t bit = 8; bit < 9 * degree; bit += 9)
        signature.bytes[41 + bit / 8] |= (uint8_t)(0x80 >> bit % 8);
    return status;
}
#endif

static ntrugen_status verdict(ntrugen_status status)
{
    return !NTRUGEN_WITH_SIGNER && status == NTRUGEN_ERR_SIGNATURE ? NTRUGEN_OK : status;
}

static ntrugen_status verify(void)
{
    return verdict(ntrugen_verify(&source.key, signature.bytes, signature.size, &MESSAGE,
                                  subject.options.backend, WORK(ntrugen_verify_work_size(subject.scheme))));
}

static ntrugen_status verify_encoded(void)
{
    return verdict(ntrugen_verify_encoded(subject.scheme, public_key, size_of(NTRUGEN_PUBLIC),
                                          signature.bytes, signature.size, &MESSAGE, subject.options.backend,
                                          WORK(ntrugen_verify_work_size(subject.scheme))));
}

static ntrugen_status verify_falcon(void)
{
    return verdict(ntrugen_verify_falcon(ntrugen_scheme_degree(subject.scheme), public_key,
                                         size_of(NTRUGEN_PUBLIC), signature.bytes, signature.size, &MESSAGE,
                                         WORK(ntrugen_verify_work_size(subject.scheme))));
}

static ntrugen_status verify_many(void)
{
    static ntrugen_status verdicts[1];
    const ntrugen_verify_item item = {
        public_key, size_of(NTRUGEN_PUBLIC), signature.bytes, signature.size, MESSAGE.data, MESSAGE.size};
    return verdict(ntrugen_verify_many(verdicts, subject.scheme, &item, 1, subject.options.backend,
                                       WORK(ntrugen_verify_many_work_size(subject.scheme))));
}

/* ---- Which calls there are ---- */

static void (*visitor)(const call *);

/* The second argument is the function that prepares it. */
#define VISIT(function, ...)                                                                                 \
    visitor(&(const call){.name = #function, .run = function, .prepare = __VA_ARGS__})

static void visit_format(void)
{
    bool standard = subject.format.dialect == NTRUGEN_DIALECT_DEFAULT;
    VISIT(encode, NULL);
    VISIT(decode, encode);
    if (!standard && subject.format.container == NTRUGEN_RAW)
        VISIT(bytes_convert, encode); /* its deepest */
    if (standard && subject.format.container == NTRUGEN_RAW) {
        VISIT(encode_pair, NULL);
        VISIT(decode_wire, encode);
        if (subject.format.kind == NTRUGEN_PRIVATE)
            VISIT(decode_wire, encode_damaged, .is_refused = true);
    }
    if (standard && subject.format.container == NTRUGEN_PEM) {
        VISIT(encode_sealed, NULL);
        VISIT(decode_file, encode_sealed);
    }
}

static void visit_falcon(void)
{
    VISIT(solve, NULL);
    VISIT(solve64, widen);
    VISIT(solve64_public, widen);
    VISIT(solve64_orthogonal, widen);
    VISIT(key_from_pair, NULL);
#if NTRUGEN_WITH_RECOVERY
    search = (ntrugen_recover_options){.scheme = subject.scheme, .backend = subject.options.backend};
    for (size_t i = 0; ntrugen_scheme_degree(subject.scheme) == 512 && (search.source = ntrugen_source_at(i));
         i++) {
        VISIT(recover_candidates, NULL);
        if (i == 0) {
            VISIT(recover, find_wanted);
            VISIT(recover_by_fingerprint, find_wanted);
        }
    }
#endif
#if NTRUGEN_WITH_SIGNER
    VISIT(signer_from_key, NULL);
    VISIT(signer_from_encoded, encode_pair);
    VISIT(sign, signer_from_key);
    VISIT(sign_encoded, encode_pair);
#endif
    VISIT(verify, make_signature, .is_public = true);
    VISIT(verify_encoded, make_signature, .is_public = true);
    VISIT(verify_many, make_signature, .is_public = true);
    if (ntrugen_scheme_degree(subject.scheme) >= 512)
        VISIT(verify_falcon, make_signature, .is_public = true);
}

static void visit_seeds(void)
{
    VISIT(seed_encode, NULL);
    VISIT(seed_encode_sealed, NULL);
    VISIT(seed_decode, seed_encode);
    VISIT(seed_decode, seed_encode_sealed);
    VISIT(hex_encode, NULL);
    VISIT(base64_encode, NULL);
    VISIT(text_decode, hex_encode);
    VISIT(text_decode, base64_encode);
}

static void choose_seed(uint8_t secret)
{
    seed = (ntrugen_seed){.scheme = subject.scheme, .size = NTRUGEN_SEED_MIN};
    for (size_t i = 0; i < seed.size; i++)
        seed.bytes[i] = (uint8_t)((i + 7) * (secret ? 181 : 67));
    generator_state = ng_load32(seed.bytes);
}

static void visit_scheme(void)
{
    for (uint8_t secret = 0; secret < 2; secret++) {
        /* Made in one place, so that source.key points rightly into a copy of either. */
        choose_seed(secret);
        INSIST(ntrugen_keygen(&source.key, subject.scheme, seed.bytes, seed.size, NULL, source.work,
                              sizeof source.work) == NTRUGEN_OK);
        made[secret].key = source.key;
        ng_copy(made[secret].work, source.work, ntrugen_work_size(subject.scheme));
    }
    ntrugen_format *format = &subject.format;
    *format = (ntrugen_format){.kind = NTRUGEN_PRIVATE};
    for (subject.options.rng = 0; ntrugen_rng_name(subject.options.rng); subject.options.rng++)
        VISIT(keygen, NULL);
    subject.options.rng = 0;
    VISIT(keygen_from, NULL);
    VISIT(fingerprint, NULL, .is_public = true);
    VISIT(bytes_keygen, NULL);
    VISIT(bytes_public, encode);
    VISIT(bytes_convert, encode);
    VISIT(bytes_check, encode);
    visit_seeds();
    if (ntrugen_scheme_family(subject.scheme) == NTRUGEN_FALCON)
        visit_falcon();
    for (format->kind = NTRUGEN_PRIVATE; ntrugen_kind_name(format->kind); format->kind++)
        for (format->container = 0; ntrugen_container_name(format->container); format->container++)
            for (format->dialect = 0; ntrugen_dialect_name(format->dialect); format->dialect++)
                if (ntrugen_encoded_size(subject.scheme, *format) != 0)
                    visit_format();
}

void for_each_call(void (*visit)(const call *))
{
    static const char *const SCHEMES[] = {
        "falcon-512",
        "hawk-256",
        "bat-128-256",
#if __STDC_HOSTED__ /* The others would take an emulator too long. */
        "falcon-4",
        "falcon-1024",
        "hawk-1024",
        "bat-769-1024",
#endif
    };
    visitor = visit;
    for (size_t b = 0; (subject.options.backend = ntrugen_backend_at(b)) != NULL; b++)
        for (size_t s = 0; s < NG_COUNT(SCHEMES); s++)
            if ((subject.scheme = ntrugen_scheme_find(SCHEMES[s])) != NULL)
                visit_scheme();
}

void set_up(const call *which, uint8_t secret)
{
    choose_seed(secret);
    source.key = made[secret].key;
    ng_copy(source.work, made[secret].work, ntrugen_work_size(subject.scheme));
    INSIST(ntrugen_fingerprint(subject.fingerprint, &source.key) == NTRUGEN_OK);
    INSIST(!which->prepare || which->prepare() == NTRUGEN_OK);
    subject.work_size = 0;
}

void clean_up(void)
{
    ntrugen_key_wipe(&key);
}

void say_call(const call *which)
{
    const char *words[] = {which->name,
                           ntrugen_backend_name(subject.options.backend),
                           ntrugen_scheme_name(subject.scheme),
                           ntrugen_kind_name(subject.format.kind),
                           ntrugen_container_name(subject.format.container),
                           ntrugen_dialect_name(subject.format.dialect)};
    for (size_t i = 0; i < NG_COUNT(words); i++) {
        say(i == 0 ? "ntrugen_" : " ");
        say(words[i]);
    }
}
