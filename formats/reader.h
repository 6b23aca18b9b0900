/* One call of ntrugen_decode_file. Each function fills in the key and as much of the info as it got to. */
#ifndef NG_READER_H
#define NG_READER_H

#include "formats/containers/sealed.h"
#include "formats/containers/text.h"
#include "formats/wire/wire.h"

/* These follow the key's own part of the work buffer. */
typedef struct {
    uint8_t binary[NG_SEALED_MAX];  /* what the text held; of a long certificate, the start */
    uint8_t wire[NTRUGEN_WIRE_MAX]; /* what the DER or the encrypted container held */
} ng_read_buffers;

typedef struct {
    ntrugen_span file;
    ntrugen_file_options options;
    ntrugen_key *key;
    ntrugen_file_info info;
    void *work;
    size_t work_size;
    ng_read_buffers *buffers;
} ng_reader;

/* The part that r->buffers->binary kept, of the size bytes that were decoded into it. */
NG_INLINE ntrugen_span ng_binary_kept(const ng_reader *r, size_t size)
{
    return (ntrugen_span){r->buffers->binary, size < NG_SEALED_MAX ? size : NG_SEALED_MAX};
}

/* Reads a wire key of the scheme and the kind that have been found. */
NG_INLINE ntrugen_status ng_read_wire(ng_reader *r, const uint8_t *bytes, size_t size)
{
    return ng_wire_read(r->key, r->info.key.scheme, r->info.key.format.kind, bytes, size, &r->options,
                        r->work, r->work_size);
}

NG_INLINE ntrugen_status ng_read_unwrapped(ng_reader *r)
{
    return ng_read_wire(r, r->buffers->wire, ntrugen_wire_size(r->info.key.scheme, r->info.key.format.kind));
}

/* der is the start of r->info.key.size bytes. */
NTRUGEN_MUST_USE ntrugen_status ng_read_der(ng_reader *r, ntrugen_span der);
/* NTRUGEN_ERR_NOT_A_KEY if the file has no BEGIN marker. */
NTRUGEN_MUST_USE ntrugen_status ng_read_pem(ng_reader *r);
/* A raw key or DER, as bytes or in hex or base64. */
NTRUGEN_MUST_USE ntrugen_status ng_read_bare(ng_reader *r);

#endif
