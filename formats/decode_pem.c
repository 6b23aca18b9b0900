/* A file of PEM blocks: one key, plain or encrypted, or a pair, or else a certificate or a request. */
#include "formats/containers/pem.h"
#include "formats/reader.h"
#include "lib/base/secret.h"

/* One that is absent has no start. */
typedef struct {
    ng_pem_block private_key, public_key, carrier;
} blocks;

/* What a file is said to be if it has no key's block. A secret that we cannot read goes before a certificate:
 * whoever gives such a file means the secret. */
static const ntrugen_status UNREADABLE[NG_PEM_OTHER + 1] = {
    [NG_PEM_SEALED_SEED] = NTRUGEN_ERR_IS_SEED,
    [NG_PEM_ENCRYPTED_PKCS8] = NTRUGEN_ERR_PKCS8_ENCRYPTED,
    [NG_PEM_SSH] = NTRUGEN_ERR_IS_SSH,
};

static bool is_carrier(ng_pem_content content)
{
    return content == NG_PEM_CERTIFICATE || content == NG_PEM_REQUEST || content == NG_PEM_NEW_REQUEST;
}

static ntrugen_status find_blocks(blocks *found, ntrugen_span text)
{
    ntrugen_status if_none = NTRUGEN_ERR_NOT_A_KEY, unreadable = NTRUGEN_OK;
    ng_pem_block block;
    while (ng_pem_next(&block, &text)) {
        ng_pem_content content = block.label.content;
        if_none = NTRUGEN_ERR_PEM_LABEL;
        if (UNREADABLE[content] != NTRUGEN_OK) {
            unreadable = UNREADABLE[content];
        } else if (is_carrier(content)) {
            /* A chain starts with the certificate that it is for. */
            if (found->carrier.start == NULL)
                found->carrier = block;
        } else if (content != NG_PEM_OTHER) {
            ng_pem_block *key = block.label.kind == NTRUGEN_PUBLIC ? &found->public_key : &found->private_key;
            if (key->start != NULL)
                return NTRUGEN_ERR_SEVERAL_KEYS;
            *key = block;
        }
    }
    if (found->private_key.start != NULL || found->public_key.start != NULL)
        return NTRUGEN_OK;
    return unreadable != NTRUGEN_OK || found->carrier.start != NULL ? unreadable : if_none;
}

/* NTRUGEN_OK if the key that was read has this fingerprint. */
static ntrugen_status expect(const ng_reader *r, const uint8_t *expected, ntrugen_status otherwise)
{
    NG_SECRET_SCOPE(NTRUGEN_PUBLIC_MAX); /* The frames below may save registers that hold secrets. */
    uint8_t actual[NTRUGEN_FINGERPRINT_SIZE];
    ntrugen_status status = ntrugen_fingerprint(actual, r->key);
    /* Public: both are hashes of public keys. */
    return status == NTRUGEN_OK && ct_reveal(ct_differ(actual, expected, sizeof actual)) ? otherwise : status;
}

static ntrugen_status read_sealed(ng_reader *r, ntrugen_span bytes)
{
    r->info.key.encrypted = true;
    ng_sealed_fields header;
    ntrugen_status status = ng_sealed_read_header(&header, bytes.data, bytes.size);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_format format = {(ntrugen_kind)header.kind, NTRUGEN_PEM, (ntrugen_dialect)header.dialect};
    if (format.kind == NTRUGEN_PUBLIC || ntrugen_encoded_size(header.clear.scheme, format) == 0)
        return NTRUGEN_ERR_VERSION;
    if (bytes.size != NG_SEALED_OVERHEAD + ntrugen_wire_size(header.clear.scheme, format.kind))
        return NTRUGEN_ERR_KEY_SIZE;
    r->info.sealed = header.clear;
    r->info.key.scheme = header.clear.scheme;
    r->info.key.format = format;
    if (r->options.cipher_key == NULL)
        return NTRUGEN_ERR_ENCRYPTED;

    status = ng_sealed_open(r->buffers->wire, bytes.data, bytes.size, r->options.cipher_key);
    if (status == NTRUGEN_OK)
        status = ng_read_unwrapped(r);
    return status == NTRUGEN_OK ? expect(r, header.clear.fingerprint, NTRUGEN_ERR_PUBLIC_MISMATCH) : status;
}

static ntrugen_status read_block(ng_reader *r, ng_pem_block *block)
{
    ng_pem_label label = block->label;
    ntrugen_key_info *info = &r->info.key;
    *info =
        (ntrugen_key_info){.scheme = label.scheme, .format = {.kind = label.kind, .container = NTRUGEN_PEM}};
    size_t size;
    ntrugen_status status = ng_pem_unwrap(r->buffers->binary, NG_SEALED_MAX, &size, block);
    if (status != NTRUGEN_OK) {
        info->line = ng_text_line_number(r->file, (size_t)(block->text.data - r->file.data));
        return status;
    }
    info->size = size;
    ntrugen_span bytes = ng_binary_kept(r, size);
    if (label.content == NG_PEM_SEALED || label.content == NG_PEM_WIRE) {
        if (bytes.size < size)
            return NTRUGEN_ERR_KEY_SIZE;
        return label.content == NG_PEM_SEALED ? read_sealed(r, bytes) : ng_read_wire(r, bytes.data, size);
    }
    status = ng_read_der(r, bytes);
    /* Above all, a secret under the label of something public must not pass for a public key. */
    return status == NTRUGEN_OK && info->format.kind != label.kind ? NTRUGEN_ERR_DER : status;
}

/* The public block goes first, since the private key is the one that stays in the work buffer. */
static ntrugen_status read_pair(ng_reader *r, blocks *found)
{
    uint8_t expected[NTRUGEN_FINGERPRINT_SIZE];
    ntrugen_status status = read_block(r, &found->public_key);
    if (status == NTRUGEN_OK)
        status = ntrugen_fingerprint(expected, r->key);
    if (status != NTRUGEN_OK)
        return status;
    ntrugen_key_wipe(r->key);
    r->info.carrier = NTRUGEN_CARRIER_NONE;

    status = read_block(r, &found->private_key);
    if (status == NTRUGEN_OK)
        status = expect(r, expected, NTRUGEN_ERR_PAIR_MISMATCH);
    /* An encrypted key brings its fingerprint, even while it is locked. */
    if (status == NTRUGEN_ERR_ENCRYPTED && ct_differ(expected, r->info.sealed.fingerprint, sizeof expected))
        status = NTRUGEN_ERR_PAIR_MISMATCH;
    r->info.key.with_public = status == NTRUGEN_OK || status == NTRUGEN_ERR_ENCRYPTED;
    return status;
}

/* Of a block that has been read, or that is absent. */
static size_t characters_of(const ng_pem_block *block)
{
    return block->start == NULL
               ? 0
               : ng_text_characters((ntrugen_span){block->start, (size_t)(block->text.data - block->start)});
}

ntrugen_status ng_read_pem(ng_reader *r)
{
    blocks found = {0};
    ntrugen_status status = find_blocks(&found, r->file);
    if (status == NTRUGEN_ERR_NOT_A_KEY)
        return status;
    r->info.container = r->info.key.format.container = NTRUGEN_PEM;
    if (status != NTRUGEN_OK)
        return status;

    if (found.private_key.start == NULL)
        status = read_block(r, found.public_key.start != NULL ? &found.public_key : &found.carrier);
    else
        status = found.public_key.start != NULL ? read_pair(r, &found) : read_block(r, &found.private_key);
    if (status == NTRUGEN_OK || status == NTRUGEN_ERR_ENCRYPTED)
        r->info.with_more |= ng_text_characters(ntrugen_text_without_bom(r->file)) >
                             characters_of(&found.private_key) + characters_of(&found.public_key);
    return status;
}
