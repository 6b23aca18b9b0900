/* The seed line, plain or encrypted. Its first symbol is the version. The others hold bytes, highest bit
 * first, and then up to four zero bits: the fields below, the index, and the seed. */
#include "ntrugen/seed.h"

#include "formats/containers/bech32.h"
#include "formats/containers/pem.h"
#include "formats/containers/sealed.h"
#include "lib/base/bytes.h"
#include "lib/base/secret.h"

#define VERSION 1

enum {
    AT_SCHEME,     /* its place in SCHEMES */
    AT_RNG,        /* its public number */
    AT_SEED_SIZE,  /* in bytes */
    AT_INDEX_SIZE, /* in bytes, as few as hold it */
    AT_INDEX       /* highest byte first */
};

#define MAX_BYTES (AT_INDEX + sizeof(uint64_t) + NTRUGEN_SEED_MAX)
#define MAX_SYMBOLS (1 + (8 * MAX_BYTES + 4) / 5)
#define SEALED_MAX (NG_SEALED_OVERHEAD + NTRUGEN_SEED_LINE_MAX)
/* What reading has on the stack: the container, the symbols, their bytes, and the characters. */
#define READ_BUFFERS (SEALED_MAX + 3 * NG_BECH32_MAX_SYMBOLS)

_Static_assert(NG_BECH32_PREFIX_SIZE + MAX_SYMBOLS + NG_BECH32_CHECKSUM_SIZE + 1 == NTRUGEN_SEED_LINE_MAX,
               "the longest line");
_Static_assert(NTRUGEN_RNG_SHAKE256 == 0 && NTRUGEN_RNG_CHACHA8 == 1, "stored seeds hold these numbers");

/* Stored seeds hold these places, so a new scheme goes at the end. */
static const char *const SCHEMES[] = {"falcon-4",    "falcon-8",    "falcon-16",   "falcon-32",
                                      "falcon-64",   "falcon-128",  "falcon-256",  "falcon-512",
                                      "falcon-1024", "hawk-256",    "hawk-512",    "hawk-1024",
                                      "bat-128-256", "bat-257-512", "bat-769-1024"};

static const ng_pem_label LABEL = {NG_PEM_SEALED_SEED, NTRUGEN_PRIVATE, NULL};

/* Takes count values of `from` bits, and writes the whole values of `to` bits that they make. Returns their
 * number. *spare becomes the bits that are left over, as the high bits of one more value. */
static size_t regroup(uint8_t *out, unsigned to, uint8_t *spare, const uint8_t *in, size_t count,
                      unsigned from)
{
    uint32_t pending = 0, mask = (1U << to) - 1;
    unsigned held = 0;
    size_t written = 0;
    for (size_t i = 0; i < count; i++) {
        pending = pending << from | in[i];
        for (held += from; held >= to; held -= to)
            out[written++] = (uint8_t)(pending >> (held - to) & mask);
    }
    *spare = (uint8_t)(pending << (to - held) & mask);
    return written;
}

/* ---- Writing ---- */

static size_t place_of(const ntrugen_scheme *scheme)
{
    size_t place = 0;
    while (place < NG_COUNT(SCHEMES) && !ng_same_text(SCHEMES[place], ntrugen_scheme_name(scheme)))
        place++;
    return place;
}

static ntrugen_status check_seed(const ntrugen_seed *seed)
{
    if (seed == NULL || seed->scheme == NULL || ntrugen_rng_name(seed->rng) == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    if (seed->size < NTRUGEN_SEED_MIN || seed->size > NTRUGEN_SEED_MAX)
        return NTRUGEN_ERR_SEED_SIZE;
    return place_of(seed->scheme) < NG_COUNT(SCHEMES) ? NTRUGEN_OK : NTRUGEN_ERR_UNSUPPORTED;
}

/* Returns the length of the line, with its newline. */
static size_t write_line(uint8_t out[NTRUGEN_SEED_LINE_MAX], const ntrugen_seed *seed)
{
    uint8_t bytes[MAX_BYTES] = {[AT_SCHEME] = (uint8_t)place_of(seed->scheme),
                                [AT_RNG] = (uint8_t)seed->rng,
                                [AT_SEED_SIZE] = (uint8_t)seed->size};
    for (uint64_t rest = seed->index; rest != 0; rest >>= 8)
        bytes[AT_INDEX_SIZE]++;
    size_t size = (size_t)AT_INDEX + bytes[AT_INDEX_SIZE];
    uint64_t rest = seed->index;
    for (size_t i = size; i > AT_INDEX; i--, rest >>= 8)
        bytes[i - 1] = (uint8_t)rest;
    ng_copy(bytes + size, seed->bytes, seed->size);
    size += seed->size;

    uint8_t symbols[MAX_SYMBOLS] = {VERSION}, spare;
    size_t whole = regroup(symbols + 1, 5, &spare, bytes, size, 8);
    symbols[1 + whole] = spare;
    uint8_t *end = ng_bech32_write(out, symbols, 1 + whole + (5 * whole < 8 * size));
    *end++ = '\n';
    return (size_t)(end - out);
}

/* It is encrypted if there is a header. */
static NG_NOINLINE ntrugen_status write_seed(uint8_t *out, size_t capacity, size_t *size,
                                             const ntrugen_seed *seed, const ng_sealed_fields *header,
                                             const uint8_t *cipher_key)
{
    uint8_t sealed[SEALED_MAX];
    uint8_t *line = sealed + NG_SEALED_HEADER_SIZE;
    size_t length = write_line(line, seed);
    size_t total = header != NULL ? ng_pem_size(LABEL, NG_SEALED_OVERHEAD + length) : length;
    if (capacity < total)
        return NTRUGEN_ERR_OUTPUT_SIZE;
    if (header != NULL) {
        ng_seal(sealed, length, header, cipher_key);
        length += NG_SEALED_OVERHEAD;
        ng_copy(out + total - length, sealed, length);
        ng_pem_wrap(out, LABEL, length);
    } else {
        ng_copy(out, line, length);
    }
    if (size != NULL)
        *size = total;
    return NTRUGEN_OK;
}

ntrugen_status ntrugen_seed_encode(void *out, size_t capacity, size_t *size, const ntrugen_seed *seed)
{
    NG_SECRET_SCOPE(SEALED_MAX + MAX_BYTES + MAX_SYMBOLS);
    if (size != NULL)
        *size = 0;
    ntrugen_status status = out == NULL ? NTRUGEN_ERR_ARGUMENT : check_seed(seed);
    return status == NTRUGEN_OK ? write_seed(out, capacity, size, seed, NULL, NULL) : status;
}

ntrugen_status ntrugen_seed_encode_sealed(void *out, size_t capacity, size_t *size, const ntrugen_seed *seed,
                                          const uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE],
                                          const ntrugen_kdf *kdf,
                                          const uint8_t cipher_key[NTRUGEN_CIPHER_KEY_SIZE])
{
    NG_SECRET_SCOPE(SEALED_MAX + MAX_BYTES + MAX_SYMBOLS);
    if (size != NULL)
        *size = 0;
    if (out == NULL || fingerprint == NULL || kdf == NULL || cipher_key == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    ntrugen_status status = ng_sealed_costs_allowed(kdf) ? check_seed(seed) : NTRUGEN_ERR_COST;
    if (status != NTRUGEN_OK)
        return status;
    ng_sealed_fields header = {.clear = {.scheme = seed->scheme, .kdf = *kdf}, .kind = NG_SEALED_SEED};
    ng_copy(header.clear.fingerprint, fingerprint, NTRUGEN_FINGERPRINT_SIZE);
    status = write_seed(out, capacity, size, seed, &header, cipher_key);
    ntrugen_wipe(&header, sizeof header); /* this frame is not wiped */
    return status;
}

/* ---- Reading ---- */

/* The checksum is good, so the line is as some program wrote it. */
static ntrugen_status read_fields(ntrugen_seed *seed, uint8_t *bytes)
{
    NG_DECLASSIFY(bytes, AT_INDEX); /* All but the seed itself is public. */
    size_t index_size = bytes[AT_INDEX_SIZE];
    if (bytes[AT_SCHEME] >= NG_COUNT(SCHEMES) || index_size > sizeof seed->index)
        return NTRUGEN_ERR_SEED_VERSION;
    NG_DECLASSIFY(bytes + AT_INDEX, index_size);
    seed->scheme = ntrugen_scheme_find(SCHEMES[bytes[AT_SCHEME]]);
    seed->rng = (ntrugen_rng)bytes[AT_RNG];
    seed->size = bytes[AT_SEED_SIZE];
    if (check_seed(seed) != NTRUGEN_OK || (index_size > 0 && bytes[AT_INDEX] == 0))
        return NTRUGEN_ERR_SEED_VERSION;
    for (size_t i = 0; i < index_size; i++)
        seed->index = seed->index << 8 | bytes[AT_INDEX + i];
    ng_copy(seed->bytes, bytes + AT_INDEX + index_size, seed->size);
    return NTRUGEN_OK;
}

/* The sizes in the line must account for all its symbols. So a character that is missing or extra is always
 * found, where the checksum alone would miss one in 2^30. */
static ntrugen_status read_line(ntrugen_seed *seed, const uint8_t **fault, ntrugen_span text)
{
    ng_bech32 line;
    ntrugen_status status = ng_bech32_read(&line, text);
    *fault = line.fault;
    if (line.fault != NULL || line.count == 0)
        return status;

    uint8_t bytes[NG_BECH32_MAX_SYMBOLS] = {0}, spare;
    uint32_t bits = 5 * (uint32_t)(line.count - 1);
    (void)regroup(bytes, 8, &spare, line.symbols + 1, line.count - 1, 5);
    uint32_t stated = 8 * ((uint32_t)AT_INDEX + bytes[AT_INDEX_SIZE] + bytes[AT_SEED_SIZE]);
    /* Public: it is true for every good line. */
    bool fits = ct_reveal(ct_between(bits, stated, stated + 4)) != 0;
    if (status != NTRUGEN_OK)
        return fits ? status : NTRUGEN_ERR_SEED_LENGTH;
    /* Public: so is this. */
    if (!fits || !ct_reveal(ct_equal(line.symbols[0], VERSION) & ct_equal(spare, 0)))
        return NTRUGEN_ERR_SEED_VERSION;
    return read_fields(seed, bytes);
}

static ntrugen_status read_sealed(ntrugen_seed *seed, ntrugen_seed_info *info, ng_pem_block *block,
                                  const uint8_t *cipher_key, const uint8_t **fault)
{
    uint8_t sealed[SEALED_MAX];
    size_t size;
    info->encrypted = true;
    ntrugen_status status = ng_pem_unwrap(sealed, sizeof sealed, &size, block);
    if (status != NTRUGEN_OK) {
        *fault = block->text.data;
        return status;
    }
    ng_sealed_fields header;
    status = ng_sealed_read_header(&header, sealed, size);
    if (status != NTRUGEN_OK)
        return status == NTRUGEN_ERR_COST ? status : NTRUGEN_ERR_VERSION;
    if (header.kind != NG_SEALED_SEED || header.dialect != 0 || size > sizeof sealed)
        return NTRUGEN_ERR_VERSION;
    info->sealed = header.clear;
    if (cipher_key == NULL)
        return NTRUGEN_ERR_ENCRYPTED;

    const uint8_t *ignored;
    uint8_t *line = sealed + NG_SEALED_HEADER_SIZE;
    status = ng_sealed_open(line, sealed, size, cipher_key);
    if (status == NTRUGEN_OK)
        status = read_line(seed, &ignored, (ntrugen_span){line, size - NG_SEALED_OVERHEAD});
    return status == NTRUGEN_OK && seed->scheme != header.clear.scheme ? NTRUGEN_ERR_VERSION : status;
}

static NG_NOINLINE ntrugen_status read_seed(ntrugen_seed *seed, ntrugen_seed_info *info, ntrugen_span text,
                                            const uint8_t *cipher_key)
{
    ng_pem_block block, sealed = {0};
    size_t blocks = 0;
    for (ntrugen_span rest = text; ng_pem_next(&block, &rest);) {
        if (block.label.content == NG_PEM_SEALED_SEED) {
            sealed = block;
            blocks++;
        }
    }
    const uint8_t *fault = NULL;
    ntrugen_status status = ng_bech32_recognise(text);
    if (blocks > 1 || (blocks == 1 && status != NTRUGEN_ERR_NOT_A_SEED))
        status = NTRUGEN_ERR_SEVERAL_SEEDS;
    else if (blocks == 1)
        status = read_sealed(seed, info, &sealed, cipher_key, &fault);
    else if (status == NTRUGEN_OK)
        status = read_line(seed, &fault, text);
    if (fault != NULL) {
        info->line = ng_text_line_number(text, (size_t)(fault - text.data));
        info->column = ng_text_column_number(text, (size_t)(fault - text.data));
    }
    return status;
}

ntrugen_status ntrugen_seed_decode(ntrugen_seed *seed, ntrugen_seed_info *info, const void *text, size_t size,
                                   const uint8_t *cipher_key)
{
    NG_SECRET_SCOPE(READ_BUFFERS);
    ntrugen_seed_info unwanted;
    info = info != NULL ? info : &unwanted;
    *info = (ntrugen_seed_info){0};
    if (seed == NULL)
        return NTRUGEN_ERR_ARGUMENT;
    *seed = (ntrugen_seed){0};
    if (text == NULL && size != 0)
        return NTRUGEN_ERR_ARGUMENT;
    if (size > NTRUGEN_INPUT_MAX)
        return NTRUGEN_ERR_INPUT_SIZE;
    ntrugen_span span = {text, size};
    ntrugen_status status =
        ng_text_is_utf16(span) ? NTRUGEN_ERR_UTF16 : read_seed(seed, info, span, cipher_key);
    if (status != NTRUGEN_OK)
        ntrugen_wipe(seed, sizeof *seed);
    return status;
}
