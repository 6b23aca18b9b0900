/* PEM blocks (RFC 7468), and the labels that we know. */
#ifndef NG_PEM_H
#define NG_PEM_H

#include "formats/containers/text.h"

typedef enum {
    NG_PEM_DER,  /* PUBLIC KEY and PRIVATE KEY */
    NG_PEM_WIRE, /* a label of ours that names the scheme and the kind */
    NG_PEM_SEALED,
    NG_PEM_SEALED_SEED,
    NG_PEM_CERTIFICATE,
    NG_PEM_REQUEST,
    NG_PEM_NEW_REQUEST, /* the label that Java and Windows give a request */
    NG_PEM_ENCRYPTED_PKCS8,
    NG_PEM_SSH,
    NG_PEM_OTHER
} ng_pem_content;

typedef struct {
    ng_pem_content content;
    ntrugen_kind kind;
    const ntrugen_scheme *scheme; /* for NG_PEM_WIRE */
} ng_pem_label;

/* The size of the block that holds size bytes. */
size_t ng_pem_size(ng_pem_label label, size_t size);
/* out has ng_pem_size bytes, and the last `size` of them are the contents. Makes them into the block. */
void ng_pem_wrap(uint8_t *out, ng_pem_label label, size_t size);

typedef struct {
    ng_pem_label label;
    const uint8_t *start; /* of the BEGIN marker */
    ntrugen_span text;    /* from the end of that marker to the end of the file */
} ng_pem_block;

/* Drops the text up to and including the next BEGIN marker. Returns false if there is none. */
NTRUGEN_MUST_USE bool ng_pem_next(ng_pem_block *block, ntrugen_span *text);

/* Decodes a block with a known label, also one that is quoted in a mail or escaped in a string, and checks
 * its END marker. *size is as ng_base64_decode gives it. block->text then starts after the block, or at the
 * fault.
 */
NTRUGEN_MUST_USE ntrugen_status ng_pem_unwrap(uint8_t *out, size_t capacity, size_t *size,
                                              ng_pem_block *block);

#endif
