#include "cmd/keys/seed_backup.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "ntrugen/seed.h"

#define FRESH_SEED_SIZE 32
#define COMMENTS_MAX 512
#define FILE_MAX (COMMENTS_MAX + NTRUGEN_SEED_LINE_MAX + NTRUGEN_SEED_SEALED_MAX)

bytes seed_draw(void)
{
    bytes value = {allocate(FRESH_SEED_SIZE), FRESH_SEED_SIZE};
    random_bytes(value.data, value.size);
    return value;
}

static bytes seed_file(const ntrugen_seed *saved, const fingerprint *first, const cipher *sealing)
{
    char *text = allocate(FILE_MAX);
    size_t comments = 0, size;
    ntrugen_status status;
    if (sealing->key != NULL) {
        status = ntrugen_seed_encode_sealed(text, FILE_MAX, &size, saved, first->digest, &sealing->kdf,
                                            sealing->key);
    } else {
        (void)snprintf(
            text, COMMENTS_MAX,
            "# A secret seed. To make its key again: ntrugen keygen --seed-file FILE\n"
            "# The last line is the whole backup. These comments are for people, and are not read.\n"
            "# scheme: %s\n# rng: %s\n# index: %" PRIu64 "\n# fingerprint: %s\n",
            ntrugen_scheme_name(saved->scheme), ntrugen_rng_name(saved->rng), saved->index, first->hex);
        comments = strlen(text);
        status = ntrugen_seed_encode(text + comments, FILE_MAX - comments, &size, saved);
    }
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "cannot save the seed: %s", ntrugen_status_text(status));
    return (bytes){(uint8_t *)text, comments + size};
}

void seed_save(const char *path, bytes value, key_name name, const fingerprint *first, const cipher *sealing)
{
    ntrugen_seed *saved = allocate(sizeof *saved);
    *saved = (ntrugen_seed){.scheme = name.scheme, .rng = name.rng, .index = name.index, .size = value.size};
    memcpy(saved->bytes, value.data, value.size);
    output_write(path, seed_file(saved, first, sealing), FILE_SECRET | FILE_NEVER_REPLACE);
    if (is_standard_stream(path))
        return;
    /* No key may replace it, by whatever name. */
    input_remember(path);
    note("saved the seed in %s", path);
}
