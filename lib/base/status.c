#include "ntrugen/status.h"

#include <stddef.h>

#include "lib/base/config.h"

static const char *const TEXTS[] = {
    [NTRUGEN_OK] = "success",
    [NTRUGEN_ERR_ARGUMENT] = "an argument is missing or out of range",
    [NTRUGEN_ERR_SEED_SIZE] = "the seed has the wrong size",
    [NTRUGEN_ERR_WORK_SIZE] = "the work buffer is too small",
    [NTRUGEN_ERR_OUTPUT_SIZE] = "the output buffer is too small",
    [NTRUGEN_ERR_UNSUPPORTED] = "the scheme has no such form or operation",
    [NTRUGEN_ERR_STALE_KEY] = "the key is gone, because its work buffer was wiped or used again",
    [NTRUGEN_ERR_GENERATOR] = "the random generator failed",
    [NTRUGEN_ERR_EXHAUSTED] = "the random generator gave nothing usable, so it is probably stuck",
    [NTRUGEN_ERR_UNDECIDED] = "the result could not be proved within the solver's precision",
    [NTRUGEN_ERR_LIMITS] = "the input is beyond the solver's limits",
    [NTRUGEN_ERR_NO_MATCH] = "no key that the seed gives is the wanted one",
    [NTRUGEN_ERR_TOO_LARGE] = "a coefficient of F or G would not fit its word",
    [NTRUGEN_ERR_NOT_COPRIME] = "the resultants of f and g have a common factor",
    [NTRUGEN_ERR_PARITY] = "the coefficients of f or g have an even sum",
    [NTRUGEN_ERR_LENGTH_BOUND] = "(f, g) fails the scheme's length bound",
    [NTRUGEN_ERR_ORTHOGONAL_BOUND] = "the orthogonalised basis fails the scheme's length bound",
    [NTRUGEN_ERR_NOT_INVERTIBLE] = "a polynomial that the scheme inverts has no inverse",
    [NTRUGEN_ERR_RANGE] = "a coefficient is out of range",
    [NTRUGEN_ERR_EQUATION] = "the NTRU equation does not hold",
    [NTRUGEN_ERR_RESIDUE_BOUND] = "w fails the scheme's length bound",
    [NTRUGEN_ERR_PUBLIC_SIZE] = "the public key does not fit its fixed size",
    [NTRUGEN_ERR_SEED_MISMATCH] = "the key does not follow from the seed stored in it",
    [NTRUGEN_ERR_W_MISMATCH] = "w does not follow from the rest of the key",
    [NTRUGEN_ERR_SIGNATURE_ENCODING] = "the signature is not in a valid encoding",
    [NTRUGEN_ERR_SIGNATURE] = "the signature does not match the message and the key",
    [NTRUGEN_ERR_SIGNING_KEY] = "the key's Gram-Schmidt lengths are outside the sampler's range",
    [NTRUGEN_ERR_MESSAGE_READ] = "the message could not be read",
    [NTRUGEN_ERR_ROUNDING] = "signing needs floating point that rounds to nearest, and another mode is set",
    [NTRUGEN_ERR_ATTEMPTS] =
        "every attempt failed by chance, and the message can be read only once; sign it again",
    [NTRUGEN_ERR_ENCODING] = "the bytes are not a valid encoding",
    [NTRUGEN_ERR_EMPTY] = "the input is empty",
    [NTRUGEN_ERR_INPUT_SIZE] = "the input is over 1 MiB, which no key file is",
    [NTRUGEN_ERR_NOT_A_KEY] = "the input is not a key in PEM, DER, hex, base64 or raw form",
    [NTRUGEN_ERR_KEY_SIZE] = "the key has the wrong size, so it may be cut short or have bytes added",
    [NTRUGEN_ERR_KEY_HEADER] = "the first byte is not that of any key of this size",
    [NTRUGEN_ERR_SEVERAL_KEYS] = "the input holds several keys, and only one can be read",
    [NTRUGEN_ERR_AMBIGUOUS] =
        "the public key is in the dialect fn-dsa-0.4 or itzmeanjan, and its bytes cannot tell which",
    [NTRUGEN_ERR_JSON] = "the input is JSON, which is written for scripts and never read back",
    [NTRUGEN_ERR_UTF16] = "the text is in UTF-16, and must be saved as UTF-8",
    [NTRUGEN_ERR_HEX_DIGIT] = "a character is not a hex digit",
    [NTRUGEN_ERR_HEX_ODD] = "the hex digits do not make whole bytes",
    [NTRUGEN_ERR_PEM_END] = "the PEM block has no matching END line, so it may be cut short",
    [NTRUGEN_ERR_PEM_LABEL] = "no PEM block has the label of a Falcon, Hawk or BAT key",
    [NTRUGEN_ERR_BASE64] = "the base64 is damaged, or lacks its padding",
    [NTRUGEN_ERR_DER] = "the DER structure is damaged, or is not that of a key",
    [NTRUGEN_ERR_ALGORITHM] = "the key is for an algorithm other than Falcon, Hawk or BAT",
    [NTRUGEN_ERR_PUBLIC_MISMATCH] = "the public key or hash stored in the private key does not belong to it",
    [NTRUGEN_ERR_PAIR_MISMATCH] = "the public key does not belong to the private key",
    [NTRUGEN_ERR_NOT_PRIVATE] = "the key is a public key, and a private one is needed",
    [NTRUGEN_ERR_NO_COMPACT] =
        "the key is not the canonical one, so its compact form would expand to another key",
    [NTRUGEN_ERR_ENCRYPTED] = "the file is encrypted, and needs its passphrase",
    [NTRUGEN_ERR_PKCS8_ENCRYPTED] = "the key is in encrypted PKCS#8, which OpenSSL must decrypt first",
    [NTRUGEN_ERR_VERSION] = "the encrypted file is damaged, or needs a later release",
    [NTRUGEN_ERR_COST] = "the encrypted file asks for an Argon2 cost beyond the limits",
    [NTRUGEN_ERR_PASSPHRASE] = "the passphrase is wrong, or the encrypted file is damaged",
    [NTRUGEN_ERR_IS_SEED] = "the input looks like a seed, not a key",
    [NTRUGEN_ERR_IS_SIGNATURE] = "the input looks like a Falcon signature, not a key",
    [NTRUGEN_ERR_IS_SSH] = "the key is in a form of SSH's, which is not read",
    [NTRUGEN_ERR_HYBRID] = "the key is a hybrid of Falcon and a classical algorithm, which is not read",
    [NTRUGEN_ERR_CERTIFICATE_ALGORITHM] =
        "the certificate or request is for another algorithm than Falcon or Hawk",
    [NTRUGEN_ERR_NOT_A_SEED] = "the input is neither a seed line nor an encrypted seed",
    [NTRUGEN_ERR_SEED_TYPO] = "the seed line has a typo",
    [NTRUGEN_ERR_SEED_LENGTH] = "the seed line has a typo: it seems to have characters missing or added",
    [NTRUGEN_ERR_SEED_CASE] = "the seed line has a typo: it must be all in lower case or all in capitals",
    [NTRUGEN_ERR_SEED_VERSION] =
        "the seed line has a version or a scheme that is not known, and needs a later release",
    [NTRUGEN_ERR_SEED_IN_COMMENT] = "the seed is inside a comment, and must be on a line of its own",
    [NTRUGEN_ERR_SEVERAL_SEEDS] = "the input holds several seeds, and only one can be read",
};

const char *ntrugen_status_text(ntrugen_status status)
{
    return (size_t)status < NG_COUNT(TEXTS) && TEXTS[status] != NULL ? TEXTS[status] : "unknown status";
}
