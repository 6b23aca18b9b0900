/* Makes and encodes one key of each scheme in this build of the library, and prints the scheme's name. */
#include <stdio.h>

#include <ntrugen/formats.h>

int main(void)
{
    static uint8_t seed[NTRUGEN_SEED_MIN], work[1 << 18], wire[NTRUGEN_WIRE_MAX];
    const ntrugen_format format = {.kind = NTRUGEN_PRIVATE, .container = NTRUGEN_RAW};

    for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++) {
        ntrugen_key key;
        if (ntrugen_keygen(&key, ntrugen_scheme_at(i), seed, sizeof seed, NULL, work, sizeof work) !=
                NTRUGEN_OK ||
            ntrugen_encode(wire, sizeof wire, NULL, &key, format) != NTRUGEN_OK)
            return 1;
        puts(ntrugen_scheme_name(key.scheme));
    }
    return 0;
}
