#include "cmd/keys/key_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "ntrugen/text.h"

#define ORIGIN_MAX 64

/* Leaves room for size bytes in hex. Returns the second half of that room, where the bytes wait. */
static uint8_t *json_field(char **end, const char *opening, size_t size)
{
    char *room = stpcpy(*end, opening);
    *end = stpcpy(room + 2 * size, "\"");
    return (uint8_t *)room + size;
}

static void expand_field(uint8_t *field, size_t size)
{
    ntrugen_hex_encode((char *)field - size, field, size);
}

/* The public key is encoded once, for its own field, the private key and the fingerprint. */
ntrugen_status key_json_write(bytes *out, ntrugen_kind kind, const ntrugen_key *key,
                              const ntrugen_options *origin)
{
    size_t public_size = ntrugen_wire_size(key->scheme, NTRUGEN_PUBLIC);
    size_t private_size = ntrugen_wire_size(key->scheme, kind);
    char *end = stpcpy(stpcpy((char *)out->data, "{\"scheme\":\""), ntrugen_scheme_name(key->scheme));
    uint8_t *digest = json_field(&end, "\",\"fingerprint\":\"", NTRUGEN_FINGERPRINT_SIZE);
    uint8_t *public_key = json_field(&end, ",\"public\":\"", public_size);

    ntrugen_status status;
    if (kind == NTRUGEN_PUBLIC) {
        status = ntrugen_encode(public_key, public_size, NULL, key, (ntrugen_format){.kind = NTRUGEN_PUBLIC});
    } else {
        uint8_t *private_key = json_field(&end, ",\"private\":\"", private_size);
        status = ntrugen_encode_pair(private_key, private_size, public_key, public_size, key, kind);
        expand_field(private_key, private_size);
    }
    ntrugen_fingerprint_wire(digest, public_key, public_size);
    expand_field(digest, NTRUGEN_FINGERPRINT_SIZE);
    expand_field(public_key, public_size);

    if (origin != NULL)
        end += snprintf(end, ORIGIN_MAX, ",\"rng\":\"%s\",\"index\":%" PRIu64, ntrugen_rng_name(origin->rng),
                        origin->index);
    out->size = (size_t)(stpcpy(end, "}\n") - (char *)out->data);
    return status;
}
