/* One call of ntrugen_decode. Each function fills in the key and as much of the info as it got to. */
#ifndef NG_READER_H
#define NG_READER_H

#include "formats/containers/sealed.h"
#include "formats/containers/text.h"
#include "formats/wire/wire.h"

/* These follow the key's own part of the work buffer. */
typedef struct {
    uint8_t binary[NG_SEALED_MAX];  /* what the text held */
    uint8_t wire[NTRUGEN_WIRE_MAX]; /* what the DER or the encrypted container held */
} ng_read_buffers;

typedef struct {
    ng_span file;
    const uint8_t *cipher_key;
    ntrugen_decode_options options;
    ntrugen_key *key;
    ntrugen_key_info info;
    ng_sealed_header header;
    void *work;
    size_t work_size;
    ng_read_buffers *buffers;
} ng_reader;

/* Reads a wire key of the scheme and the kind that have been found. */
NG_INLINE ntrugen_status ng_read_wire(ng_reader *r, const uint8_t *bytes, size_t size)
{
    return ng_wire_read(r->key, r->info.scheme, r->info.format.kind, bytes, size, r->options.backend, r->work,
                        r->work_size);
}

NG_INLINE ntrugen_status ng_read_unwrapped(ng_reader *r)
{
    return ng_read_wire(r, r->buffers->wire, ntrugen_wire_size(r->info.scheme, r->info.format.kind));
}

NTRUGEN_MUST_USE ntrugen_status ng_read_der(ng_reader *r, ng_span der);
/* NTRUGEN_ERR_NOT_A_KEY if the file has no BEGIN marker. */
NTRUGEN_MUST_USE ntrugen_status ng_read_pem(ng_reader *r);
/* Hex, raw or DER. */
NTRUGEN_MUST_USE ntrugen_status ng_read_bare(ng_reader *r);

#endif
