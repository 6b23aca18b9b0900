/* Makes a Falcon-512 key pair, and prints both keys as PEM. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

#include <ntrugen/formats.h>

static ntrugen_status print_key(const ntrugen_key *key, ntrugen_kind kind)
{
    char text[NTRUGEN_ENCODED_MAX];
    size_t size = 0;
    ntrugen_format format = {.kind = kind, .container = NTRUGEN_PEM};
    ntrugen_status status = ntrugen_encode(text, sizeof text, &size, key, format);
    (void)fwrite(text, 1, size, stdout); /* main checks the stream for errors. */
    ntrugen_wipe(text, sizeof text);
    return status;
}

int main(void)
{
    const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-512");
    size_t work_size = ntrugen_work_size(scheme);
    void *work = malloc(work_size);
    uint8_t seed[32];
    if (work == NULL || getentropy(seed, sizeof seed) != 0) {
        perror("keygen");
        free(work);
        return EXIT_FAILURE;
    }

    ntrugen_key key; /* It points into work. */
    ntrugen_status status = ntrugen_keygen(&key, scheme, seed, sizeof seed, NULL, work, work_size);
    if (status == NTRUGEN_OK)
        status = print_key(&key, NTRUGEN_PRIVATE);
    if (status == NTRUGEN_OK)
        status = print_key(&key, NTRUGEN_PUBLIC);
    if (status != NTRUGEN_OK)
        (void)fprintf(stderr, "keygen: %s\n", ntrugen_status_text(status));

    ntrugen_wipe(seed, sizeof seed);
    ntrugen_key_wipe(&key);
    free(work);
    return status == NTRUGEN_OK && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
