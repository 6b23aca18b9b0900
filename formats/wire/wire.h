/* The wire format of any scheme, for callers that have checked their arguments and will wipe the stack. */
#ifndef NG_WIRE_H
#define NG_WIRE_H

#include "formats/wire/family.h"
#include "lib/base/bytes.h"

/* Whether this key can be written as this kind, which its scheme has. */
NTRUGEN_MUST_USE ntrugen_status ng_wire_allowed(const ntrugen_key *key, ntrugen_kind kind);

/* Writes the public key, and for a secret kind the private key too. */
NTRUGEN_MUST_USE ntrugen_status ng_wire_write(uint8_t *private_key, uint8_t *public_key,
                                              const ntrugen_key *key, ntrugen_kind kind);

/* Whether size bytes, which may be secret, have the size and the header of this kind of key.
 * If not, NTRUGEN_ERR_KEY_SIZE or NTRUGEN_ERR_KEY_HEADER. */
NTRUGEN_MUST_USE ntrugen_status ng_wire_fits(const ntrugen_scheme *scheme, ntrugen_kind kind,
                                             const uint8_t *bytes, size_t size);

/* ng_key_open, leaving a public key without its secret arrays. */
NTRUGEN_MUST_USE ntrugen_status ng_wire_open(ntrugen_key *key, const ntrugen_scheme *scheme,
                                             ntrugen_kind kind, void *work, size_t work_size);

/* ntrugen_decode_wire. On error the caller wipes the key. */
NTRUGEN_MUST_USE ntrugen_status ng_wire_read(ntrugen_key *key, const ntrugen_scheme *scheme,
                                             ntrugen_kind kind, const uint8_t *bytes, size_t size,
                                             const ntrugen_file_options *options, void *work,
                                             size_t work_size);

#endif
