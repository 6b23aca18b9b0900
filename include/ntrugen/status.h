/* The results that every part of the library returns. */
#ifndef NTRUGEN_STATUS_H
#define NTRUGEN_STATUS_H

#if defined(NTRUGEN_BUILDING_DLL)
#define NTRUGEN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define NTRUGEN_API __attribute__((visibility("default")))
#else
#define NTRUGEN_API
#endif

#if defined(__GNUC__)
#define NTRUGEN_MUST_USE __attribute__((warn_unused_result))
#else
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
    NTRUGEN_ERR_STALE_KEY = 6,

    /* Generating and solving. */
    NTRUGEN_ERR_GENERATOR = 10,
    NTRUGEN_ERR_EXHAUSTED = 11,
    NTRUGEN_ERR_UNDECIDED = 12,
    NTRUGEN_ERR_LIMITS = 13,
    NTRUGEN_ERR_NO_MATCH = 14,
    NTRUGEN_ERR_TOO_LARGE = 15,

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
    NTRUGEN_ERR_W_MISMATCH = 30,

    /* Signatures. */
    NTRUGEN_ERR_SIGNATURE_ENCODING = 40,
    NTRUGEN_ERR_SIGNATURE = 41,
    NTRUGEN_ERR_SIGNING_KEY = 42,
    NTRUGEN_ERR_MESSAGE_READ = 43,
    NTRUGEN_ERR_ROUNDING = 44,
    NTRUGEN_ERR_ATTEMPTS = 45,

    /* Encodings. */
    NTRUGEN_ERR_ENCODING = 50,
    NTRUGEN_ERR_EMPTY = 51,
    NTRUGEN_ERR_INPUT_SIZE = 52,
    NTRUGEN_ERR_NOT_A_KEY = 53,
    NTRUGEN_ERR_KEY_SIZE = 54,
    NTRUGEN_ERR_KEY_HEADER = 55,
    NTRUGEN_ERR_SEVERAL_KEYS = 56,
    NTRUGEN_ERR_AMBIGUOUS = 57,

    /* Text and containers. */
    NTRUGEN_ERR_JSON = 58,
    NTRUGEN_ERR_UTF16 = 59,
    NTRUGEN_ERR_HEX_DIGIT = 60,
    NTRUGEN_ERR_HEX_ODD = 61,
    NTRUGEN_ERR_PEM_END = 62,
    NTRUGEN_ERR_PEM_LABEL = 63,
    NTRUGEN_ERR_BASE64 = 64,
    NTRUGEN_ERR_DER = 65,
    NTRUGEN_ERR_ALGORITHM = 66,

    /* What a file holds. */
    NTRUGEN_ERR_PUBLIC_MISMATCH = 67,
    NTRUGEN_ERR_PAIR_MISMATCH = 68,
    NTRUGEN_ERR_NOT_PRIVATE = 69,
    NTRUGEN_ERR_NO_COMPACT = 70,

    /* Encrypted keys. */
    NTRUGEN_ERR_ENCRYPTED = 71,
    NTRUGEN_ERR_PKCS8_ENCRYPTED = 72,
    NTRUGEN_ERR_VERSION = 73,
    NTRUGEN_ERR_COST = 74,
    NTRUGEN_ERR_PASSPHRASE = 75,

    /* Things that are given for a key by mistake. */
    NTRUGEN_ERR_IS_SEED = 76,
    NTRUGEN_ERR_IS_SIGNATURE = 77,
    NTRUGEN_ERR_IS_SSH = 78,
    NTRUGEN_ERR_HYBRID = 79,
    NTRUGEN_ERR_CERTIFICATE_ALGORITHM = 80,

    /* Seed lines. */
    NTRUGEN_ERR_NOT_A_SEED = 90,
    NTRUGEN_ERR_SEED_TYPO = 91,
    NTRUGEN_ERR_SEED_LENGTH = 92,
    NTRUGEN_ERR_SEED_CASE = 93,
    NTRUGEN_ERR_SEED_VERSION = 94,
    NTRUGEN_ERR_SEED_IN_COMMENT = 95,
    NTRUGEN_ERR_SEVERAL_SEEDS = 96
} ntrugen_status;

/* What the status means, as a constant lower-case phrase. Never NULL. */
NTRUGEN_API const char *ntrugen_status_text(ntrugen_status status);

#ifdef __cplusplus
}
#endif
#endif
