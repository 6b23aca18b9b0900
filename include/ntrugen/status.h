/* The results that every part of the library returns. */
#ifndef NTRUGEN_STATUS_H
#define NTRUGEN_STATUS_H

#if defined(__GNUC__)
#define NTRUGEN_API __attribute__((visibility("default")))
#define NTRUGEN_MUST_USE __attribute__((warn_unused_result))
#else
#define NTRUGEN_API
#define NTRUGEN_MUST_USE
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The numbers are part of the binary interface: a new status takes a new one. */
typedef enum {
    NTRUGEN_OK = 0,

    /* The call was wrong. Nothing was written. */
    NTRUGEN_ERR_ARGUMENT = 1,
    NTRUGEN_ERR_SEED_SIZE = 2,
    NTRUGEN_ERR_WORK_SIZE = 3,
    NTRUGEN_ERR_OUTPUT_SIZE = 4,
    NTRUGEN_ERR_UNSUPPORTED = 5,

    /* Generating and solving. */
    NTRUGEN_ERR_GENERATOR = 10,
    NTRUGEN_ERR_EXHAUSTED = 11,
    NTRUGEN_ERR_UNDECIDED = 12,
    NTRUGEN_ERR_LIMITS = 13,

    /* Why a key is not valid. */
    NTRUGEN_ERR_NOT_COPRIME = 20,
    NTRUGEN_ERR_PARITY = 21,
    NTRUGEN_ERR_LENGTH_BOUND = 22,
    NTRUGEN_ERR_ORTHOGONAL_BOUND = 23,
    NTRUGEN_ERR_NOT_INVERTIBLE = 24,
    NTRUGEN_ERR_RANGE = 25,
    NTRUGEN_ERR_EQUATION = 26,
    NTRUGEN_ERR_RESIDUE_BOUND = 27,
    NTRUGEN_ERR_PUBLIC_SIZE = 28,
    NTRUGEN_ERR_SEED_MISMATCH = 29,

    /* Signatures. */
    NTRUGEN_ERR_SIGNATURE_ENCODING = 40,
    NTRUGEN_ERR_SIGNATURE = 41,
    NTRUGEN_ERR_SIGNING_KEY = 42,

    /* Encodings. */
    NTRUGEN_ERR_ENCODING = 50
} ntrugen_status;

/* What the status means, as a constant lower-case phrase. Never NULL. */
NTRUGEN_API const char *ntrugen_status_text(ntrugen_status status);

#ifdef __cplusplus
}
#endif
#endif
