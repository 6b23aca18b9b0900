/* Reading a key in any format. The input is PEM if it has a BEGIN marker anywhere; otherwise hex if it is all
 * printable; otherwise a bare key if one has its size and header; and otherwise DER. */
#include "formats/der.h"
#include "formats/dialect.h"
#include "formats/hex.h"
#include "formats/pem.h"
#include "formats/sealed.h"
#include "formats/wire.h"
#include "lib/base/dit.h"
#include "lib/base/wipe.h"

/* These follow the key's own part of the work buffer. */
typedef struct {
    uint8_t binary[NG_SEALED_MAX];  /* what the text held */
    uint8_t wire[NTRUGEN_WIRE_MAX]; /* what the DER or the encrypted container held */
} buffers;

typedef struct {
    ng_span file;
    const uint8_t *cipher_key;
    ntrugen_decode_options options;
    ntrugen_key *key;
    ntrugen_key_info info;
    ng_sealed_header header;
    void *work;
    size_t work_size;
    buffers *buffers;
} reader;

static size_t largest_work_size(void)
{
    size_t largest = 0;
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        if (ntrugen_work_size(scheme) > largest)
            largest = ntrugen_work_size(scheme);
    return largest;
}

size_t ntrugen_decode_work_size(void)
{
    return largest_work_size() + sizeof(buffers);
}

/* Reads a wire key of the scheme and the kind that have been found. */
static ntrugen_status read_wire(reader *r, const uint8_t *bytes, size_t size)
{
    return ng_wire_read(r->key, r->info.scheme, r->info.format.kind, bytes, size, r->options.backend, r->work,
                        r->work_size);
}

static ntrugen_status read_unwrapped(reader *r)
{
    return read_wire(r, r->buffers->wire, ntrugen_wire_size(r->info.scheme, r->info.format.kind));
}

/* ---- DER ---- */

static bool is_absent_or_copy_of(ng_span copy, const uint8_t *public_key, const ntrugen_scheme *scheme)
{
    size_t size = ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
    size_t header = scheme->family == NTRUGEN_FALCON && copy.size == size - 1;
    return copy.data == NULL || (ng_text_take(&copy, public_key + header, size - header) && copy.size == 0);
}

static ntrugen_status read_der(reader *r, ng_span der)
{
    ng_der_copies copies;
    uint8_t *wire = r->buffers->wire;
    ntrugen_status status = ng_der_read(wire, &copies, &r->info, der);
    if (status == NTRUGEN_OK)
        status = read_unwrapped(r);
    if (status == NTRUGEN_OK)
        status = ng_wire_write(NULL, wire, r->key, NTRUGEN_PUBLIC);
    if (status == NTRUGEN_OK && !(is_absent_or_copy_of(copies.inner, wire, r->info.scheme) &&
                                  is_absent_or_copy_of(copies.outer, wire, r->info.scheme)))
        return NTRUGEN_ERR_PUBLIC_MISMATCH;
    return status;
}

/* ---- PEM ---- */

static bool fingerprints_differ(const uint8_t *a, const uint8_t *b)
{
    /* Public: both are hashes of public keys. */
    return ct_reveal(ct_differ(a, b, NTRUGEN_FINGERPRINT_SIZE)) != 0;
}

static ntrugen_status read_sealed(reader *r, ng_span bytes)
{
    r->info.encrypted = true;
    ntrugen_status status = ng_sealed_read_header(&r->header, bytes.data, bytes.size);
    if (status != NTRUGEN_OK)
        return status;
    r->info.scheme = r->header.scheme;
    r->info.format = r->header.format;
    if (r->cipher_key == NULL)
        return NTRUGEN_ERR_ENCRYPTED;

    uint8_t fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    status = ng_sealed_open(r->buffers->wire, bytes.data, bytes.size, r->cipher_key);
    if (status == NTRUGEN_OK)
        status = read_unwrapped(r);
    if (status == NTRUGEN_OK)
        status = ntrugen_fingerprint(fingerprint, r->key);
    if (status == NTRUGEN_OK && fingerprints_differ(fingerprint, r->header.fingerprint))
        return NTRUGEN_ERR_PUBLIC_MISMATCH;
    return status;
}

static ntrugen_status read_block(reader *r, ng_pem_block block)
{
    ng_pem_label label = block.label;
    r->info =
        (ntrugen_key_info){.scheme = label.scheme, .format = {.kind = label.kind, .container = NTRUGEN_PEM}};
    ng_span bytes = {r->buffers->binary, 0};
    ntrugen_status status = ng_pem_unwrap(r->buffers->binary, NG_SEALED_MAX, &bytes.size, &block);
    if (status != NTRUGEN_OK) {
        r->info.line = ng_text_line_number(r->file, (size_t)(block.text.data - r->file.data));
        return status;
    }
    r->info.size = bytes.size;
    if (bytes.size > NG_SEALED_MAX)
        return NTRUGEN_ERR_KEY_SIZE;
    if (label.content == NG_PEM_SEALED)
        return read_sealed(r, bytes);
    if (label.content == NG_PEM_WIRE)
        return read_wire(r, bytes.data, bytes.size);
    status = read_der(r, bytes);
    /* Above all, a secret under the label PUBLIC KEY must not pass for a public key. */
    return status == NTRUGEN_OK && r->info.format.kind != label.kind ? NTRUGEN_ERR_DER : status;
}

/* The public block goes first, since the private key is the one that stays in the work buffer. */
static ntrugen_status read_pair(reader *r, ng_pem_block private_block, ng_pem_block public_block)
{
    uint8_t expected[NTRUGEN_FINGERPRINT_SIZE];
    ntrugen_status status = read_block(r, public_block);
    if (status == NTRUGEN_OK)
        status = ntrugen_fingerprint(expected, r->key);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_key_wipe(r->key);

    /* An encrypted key brings its fingerprint, even while it is locked. */
    status = read_block(r, private_block);
    if (status == NTRUGEN_OK && !r->info.encrypted)
        status = ntrugen_fingerprint(r->header.fingerprint, r->key);
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_ENCRYPTED)
        return status;
    r->info.with_public = !fingerprints_differ(expected, r->header.fingerprint);
    return r->info.with_public ? status : NTRUGEN_ERR_PAIR_MISMATCH;
}

/* ---- Hex and raw ---- */

static bool identify_line(reader *r, ng_span *text, ntrugen_key_info *info)
{
    *text = ng_text_trimmed(*text);
    ng_span line = ng_text_next_line(text);
    ng_span bytes = {r->buffers->wire, 0};
    return ng_hex_decode(r->buffers->wire, NTRUGEN_WIRE_MAX, &bytes.size, line.data, line.size, NULL) ==
               NTRUGEN_OK &&
           ng_raw_identify(info, bytes) == NTRUGEN_OK;
}

/* Whether each of the first two lines has the look of a key of one scheme. If so, *line describes them. */
static bool starts_like_batch(reader *r, ntrugen_key_info *line)
{
    ng_span text = ng_text_without_bom(r->file);
    ntrugen_key_info next = {0};
    return identify_line(r, &text, line) && identify_line(r, &text, &next) && line->scheme == next.scheme;
}

static ntrugen_status read_hex(reader *r)
{
    ng_span bytes = {r->buffers->binary, 0};
    r->info.format.container = NTRUGEN_HEX;
    ntrugen_status status = ng_hex_decode(r->buffers->binary, NG_SEALED_MAX, &bytes.size, r->file.data,
                                          r->file.size, &r->info.line);
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_OUTPUT_SIZE)
        return status;
    r->info.size = bytes.size;
    status = status == NTRUGEN_OK ? ng_raw_identify(&r->info, bytes) : NTRUGEN_ERR_KEY_SIZE;

    /* Any line of 16, 24 or 40 bytes looks like a compact Hawk key, so such lines may be one key, wrapped.
     * But a few of Falcon's smallest keys are a batch, even where they add up to the size of a compact one.
     */
    ntrugen_key_info line = {0};
    bool compact = status == NTRUGEN_OK && r->info.format.kind == NTRUGEN_COMPACT;
    if ((status != NTRUGEN_OK || compact) && starts_like_batch(r, &line) &&
        (status != NTRUGEN_OK || line.format.kind != NTRUGEN_COMPACT))
        return NTRUGEN_ERR_SEVERAL_KEYS;
    return status == NTRUGEN_OK ? ng_raw_read(r->key, &r->info, bytes, &r->options, r->work, r->work_size)
                                : status;
}

static ntrugen_status read_text(reader *r)
{
    ng_span text = ng_text_trimmed(ng_text_without_bom(r->file));
    if (text.size == 0)
        return NTRUGEN_ERR_EMPTY;
    if (NG_TEXT_TAKE(&text, "{"))
        return NTRUGEN_ERR_JSON;
    return read_hex(r);
}

/* Whether it starts with enough text to be no binary key: hex, say, with a stray character beyond ASCII. */
static bool starts_like_text(ng_span file)
{
    return file.size > 16 && ng_text_is_ascii((ng_span){file.data, 16});
}

static ntrugen_status read_bare(reader *r)
{
    ntrugen_key_info raw = {.size = r->file.size};
    ntrugen_status status = ng_raw_identify(&raw, r->file);
    /* A header vouches for a short binary key that happens to be printable. Compact Hawk keys have none, and
     * any text of their size would pass for one. */
    bool vouched = status == NTRUGEN_OK && raw.scheme->family == NTRUGEN_FALCON && !raw.headerless &&
                   raw.format.kind == NTRUGEN_PRIVATE;
    if (!vouched && ng_text_is_ascii(r->file))
        return read_text(r);
    if (!vouched && ng_text_is_utf16(r->file) && (status != NTRUGEN_OK || raw.format.kind == NTRUGEN_COMPACT))
        return NTRUGEN_ERR_UTF16;
    if (status == NTRUGEN_OK) {
        r->info = raw;
        return ng_raw_read(r->key, &r->info, r->file, &r->options, r->work, r->work_size);
    }
    if (starts_like_text(r->file))
        return read_text(r);
    r->info.size = r->file.size;
    ng_span rest = r->file;
    if (!ng_text_take(&rest, (const uint8_t[]){NG_DER_SEQUENCE}, 1))
        return status;
    r->info.format.container = NTRUGEN_DER;
    return read_der(r, r->file);
}

static NG_NOINLINE ntrugen_status read_file(reader *r)
{
    ng_pem_block private_block;
    ng_pem_block public_block;
    ntrugen_status status = ng_pem_find(&private_block, &public_block, r->file);
    if (status == NTRUGEN_ERR_NOT_A_KEY)
        return read_bare(r);
    r->info.format.container = NTRUGEN_PEM;
    if (status != NTRUGEN_OK)
        return status;
    if (private_block.text.data != NULL && public_block.text.data != NULL)
        return read_pair(r, private_block, public_block);
    return read_block(r, private_block.text.data != NULL ? private_block : public_block);
}

static ntrugen_status check_arguments(const void *data, size_t size, const void *work, size_t work_size)
{
    if ((data == NULL && size != 0) || work == NULL || ng_lies_in(data, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    if (work_size < ntrugen_decode_work_size())
        return NTRUGEN_ERR_WORK_SIZE;
    return size == 0 ? NTRUGEN_ERR_EMPTY : size > NTRUGEN_INPUT_MAX ? NTRUGEN_ERR_INPUT_SIZE : NTRUGEN_OK;
}

ntrugen_status ng_decode_sealed(ntrugen_key *key, ntrugen_key_info *info, ng_sealed_header *header,
                                const uint8_t *cipher_key, const void *data, size_t size,
                                const ntrugen_decode_options *options, void *work, size_t work_size)
{
    NG_DIT_SCOPE;
    reader r = {.file = {data, size}, .cipher_key = cipher_key, .key = key, .work = work};
    if (options != NULL)
        r.options = *options;
    if (key != NULL)
        *key = (ntrugen_key){0};
    ntrugen_status status = key == NULL ? NTRUGEN_ERR_ARGUMENT : check_arguments(data, size, work, work_size);
    if (status == NTRUGEN_OK) {
        r.work_size = largest_work_size();
        r.buffers = (buffers *)((uint8_t *)work + r.work_size);
        status = read_file(&r);
        if (status != NTRUGEN_OK)
            ntrugen_key_wipe(key);
        ntrugen_wipe(r.buffers, sizeof *r.buffers);
        ng_wipe_stack();
    }
    if (info != NULL)
        *info = r.info;
    if (header != NULL)
        *header = r.info.encrypted ? r.header : (ng_sealed_header){0};
    return status;
}

ntrugen_status ntrugen_decode(ntrugen_key *key, ntrugen_key_info *info, const void *data, size_t size,
                              const ntrugen_decode_options *options, void *work, size_t work_size)
{
    return ng_decode_sealed(key, info, NULL, NULL, data, size, options, work, work_size);
}
