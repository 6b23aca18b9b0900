/* PEM blocks (RFC 7468), and the labels of keys. */
#ifndef NG_PEM_H
#define NG_PEM_H

#include "formats/containers/text.h"
#include "ntrugen/formats.h"

typedef enum {
    NG_PEM_DER,   /* PUBLIC KEY and PRIVATE KEY */
    NG_PEM_WIRE,  /* a label of ours that names the scheme and the kind */
    NG_PEM_SEALED /* NTRUGEN ENCRYPTED PRIVATE KEY */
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
    ng_span
        text; /* from the end of the BEGIN marker to the end of the file; data is NULL if there is no block */
} ng_pem_block;

/* Finds the blocks with the label of a key, and ignores all else.
 *
 * NTRUGEN_ERR_NOT_A_KEY: there is no BEGIN marker, so this is not PEM.
 * NTRUGEN_ERR_PEM_LABEL, NTRUGEN_ERR_PKCS8_ENCRYPTED: there are only other blocks.
 * NTRUGEN_ERR_SEVERAL_KEYS: there are two private blocks, or two public ones. */
NTRUGEN_MUST_USE ntrugen_status ng_pem_find(ng_pem_block *private_block, ng_pem_block *public_block,
                                            ng_span text);

/* Decodes a block and checks its END marker. *size is as ng_base64_decode gives it. On error block->text
 * starts at the fault. */
NTRUGEN_MUST_USE ntrugen_status ng_pem_unwrap(uint8_t *out, size_t capacity, size_t *size,
                                              ng_pem_block *block);

#endif
