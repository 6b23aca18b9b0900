/* A key in DER, and the copies of its public key that it carries. */
#include "formats/containers/der.h"
#include "formats/reader.h"

static bool is_absent_or_copy_of(ntrugen_span copy, const uint8_t *public_key, const ntrugen_scheme *scheme)
{
    size_t size = ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
    size_t header = scheme->family == NTRUGEN_FALCON && copy.size == size - 1;
    return copy.data == NULL ||
           (ntrugen_text_take(&copy, public_key + header, size - header) && copy.size == 0);
}

ntrugen_status ng_read_der(ng_reader *r, ntrugen_span der)
{
    ng_der_copies copies;
    uint8_t *wire = r->buffers->wire;
    ntrugen_status status = ng_der_read(wire, &copies, &r->info, der);
    if (status == NTRUGEN_OK)
        status = ng_read_unwrapped(r);
    if (status == NTRUGEN_OK)
        status = ng_wire_write(NULL, wire, r->key, NTRUGEN_PUBLIC);
    if (status == NTRUGEN_OK && !(is_absent_or_copy_of(copies.inner, wire, r->info.key.scheme) &&
                                  is_absent_or_copy_of(copies.outer, wire, r->info.key.scheme)))
        return NTRUGEN_ERR_PUBLIC_MISMATCH;
    return status;
}
