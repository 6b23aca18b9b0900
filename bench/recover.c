/* recover SOURCE: times the recovery of other libraries' keys, for bench/recovery.
 *
 * Each line of the input has a seed, a public key and a private key in hex, and a time. It prints the means
 * of that time, and of ours by public key and by fingerprint, in microseconds. Ours include the encoding. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ntrugen/formats.h>
#include <ntrugen/recover.h>

#include "bench/clock.h"

static uint8_t work[1 << 18], their_work[1 << 18];

static void require(bool condition, const char *what)
{
    if (!condition) {
        (void)fprintf(stderr, "recover: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static double time_recovery(const char *seed_hex, const ntrugen_key *theirs, const ntrugen_source *source,
                            bool by_fingerprint)
{
    uint8_t seed[NTRUGEN_RECOVER_SEED_MAX], fingerprint[NTRUGEN_FINGERPRINT_SIZE];
    uint8_t private_key[NTRUGEN_WIRE_MAX], public_key[NTRUGEN_PUBLIC_MAX];
    size_t size = strlen(seed_hex) / 2;
    require(size <= sizeof seed && ntrugen_fingerprint(fingerprint, theirs) == NTRUGEN_OK, "bad input");
    for (size_t i = 0; i < size; i++)
        seed[i] = (uint8_t)strtoul((char[3]){seed_hex[2 * i], seed_hex[2 * i + 1]}, NULL, 16);
    ntrugen_recover_options options = {.source = source, .scheme = theirs->scheme};
    ntrugen_key key;

    double start = now_us();
    ntrugen_status status =
        by_fingerprint
            ? ntrugen_recover_by_fingerprint(&key, NULL, seed, size, fingerprint, &options, work, sizeof work)
            : ntrugen_recover(&key, NULL, seed, size, theirs, &options, work, sizeof work);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode_pair(private_key, sizeof private_key, public_key, sizeof public_key, &key,
                                     NTRUGEN_PRIVATE);
    double time = now_us() - start;
    require(status == NTRUGEN_OK, ntrugen_status_text(status));
    require(memcmp(key.F, theirs->F, ntrugen_scheme_degree(key.scheme)) == 0, "their F is another");
    return time;
}

int main(int argc, char **argv)
{
    static char line[16384];
    const ntrugen_source *source = argc == 2 ? ntrugen_source_find(argv[1]) : NULL;
    require(source, "usage: recover SOURCE");
    double sums[3] = {0};
    double count = 0;
    while (fgets(line, sizeof line, stdin)) {
        char *fields[4];
        for (size_t i = 0; i < 4; i++)
            require((fields[i] = strtok(i ? NULL : line, " ")) != NULL, "a line is short");
        ntrugen_key theirs;
        ntrugen_status status =
            ntrugen_decode(&theirs, NULL, fields[2], strlen(fields[2]), NULL, their_work, sizeof their_work);
        require(status == NTRUGEN_OK, ntrugen_status_text(status));
        sums[0] += strtod(fields[3], NULL);
        sums[1] += time_recovery(fields[0], &theirs, source, false);
        sums[2] += time_recovery(fields[0], &theirs, source, true);
        count++;
    }
    require(count > 0, "no keys");
    return printf("%.0f %.0f %.0f\n", sums[0] / count, sums[1] / count, sums[2] / count) < 0;
}
