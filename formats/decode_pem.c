/* A file of PEM blocks: one key, plain or encrypted, or a pair. */
#include "formats/containers/pem.h"
#include "formats/reader.h"

static bool fingerprints_differ(const uint8_t *a, const uint8_t *b)
{
    /* Public: both are hashes of public keys. */
    return ct_reveal(ct_differ(a, b, NTRUGEN_FINGERPRINT_SIZE)) != 0;
}

static ntrugen_status read_sealed(ng_reader *r, ng_span bytes)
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
        status = ng_read_unwrapped(r);
    if (status == NTRUGEN_OK)
        status = ntrugen_fingerprint(fingerprint, r->key);
    if (status == NTRUGEN_OK && fingerprints_differ(fingerprint, r->header.fingerprint))
        return NTRUGEN_ERR_PUBLIC_MISMATCH;
    return status;
}

static ntrugen_status read_block(ng_reader *r, ng_pem_block block)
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
        return ng_read_wire(r, bytes.data, bytes.size);
    status = ng_read_der(r, bytes);
    /* Above all, a secret under the label PUBLIC KEY must not pass for a public key. */
    return status == NTRUGEN_OK && r->info.format.kind != label.kind ? NTRUGEN_ERR_DER : status;
}

/* The public block goes first, since the private key is the one that stays in the work buffer. */
static ntrugen_status read_pair(ng_reader *r, ng_pem_block private_block, ng_pem_block public_block)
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

ntrugen_status ng_read_pem(ng_reader *r)
{
    ng_pem_block private_block;
    ng_pem_block public_block;
    ntrugen_status status = ng_pem_find(&private_block, &public_block, r->file);
    if (status == NTRUGEN_ERR_NOT_A_KEY)
        return status;
    r->info.format.container = NTRUGEN_PEM;
    if (status != NTRUGEN_OK)
        return status;
    if (private_block.text.data != NULL && public_block.text.data != NULL)
        return read_pair(r, private_block, public_block);
    return read_block(r, private_block.text.data != NULL ? private_block : public_block);
}
