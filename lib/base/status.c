#include "ntrugen/status.h"

const char *ntrugen_status_text(ntrugen_status status)
{
    switch (status) {
    case NTRUGEN_OK:
        return "success";
    case NTRUGEN_ERR_ARGUMENT:
        return "an argument is missing or out of range";
    case NTRUGEN_ERR_SEED_SIZE:
        return "the seed has the wrong size";
    case NTRUGEN_ERR_WORK_SIZE:
        return "the work buffer is too small";
    case NTRUGEN_ERR_OUTPUT_SIZE:
        return "the output buffer is too small";
    case NTRUGEN_ERR_UNSUPPORTED:
        return "the scheme has no such form or operation";
    case NTRUGEN_ERR_GENERATOR:
        return "the random generator failed";
    case NTRUGEN_ERR_EXHAUSTED:
        return "the random generator gave nothing usable, so it is probably stuck";
    case NTRUGEN_ERR_UNDECIDED:
        return "the result could not be proved within the solver's precision";
    case NTRUGEN_ERR_LIMITS:
        return "the input is beyond the solver's limits";
    case NTRUGEN_ERR_NOT_COPRIME:
        return "the resultants of f and g have a common factor";
    case NTRUGEN_ERR_PARITY:
        return "the coefficients of f or g have an even sum";
    case NTRUGEN_ERR_LENGTH_BOUND:
        return "(f, g) fails the scheme's length bound";
    case NTRUGEN_ERR_ORTHOGONAL_BOUND:
        return "the orthogonalised basis fails the scheme's length bound";
    case NTRUGEN_ERR_NOT_INVERTIBLE:
        return "a polynomial that the scheme inverts has no inverse";
    case NTRUGEN_ERR_RANGE:
        return "a coefficient is out of range";
    case NTRUGEN_ERR_EQUATION:
        return "the NTRU equation does not hold";
    case NTRUGEN_ERR_RESIDUE_BOUND:
        return "w fails the scheme's length bound";
    case NTRUGEN_ERR_PUBLIC_SIZE:
        return "the public key does not fit its fixed size";
    case NTRUGEN_ERR_SEED_MISMATCH:
        return "the key does not follow from the seed stored in it";
    case NTRUGEN_ERR_SIGNATURE_ENCODING:
        return "the signature is not in a valid encoding";
    case NTRUGEN_ERR_SIGNATURE:
        return "the signature does not match the message and the key";
    case NTRUGEN_ERR_SIGNING_KEY:
        return "the key's Gram-Schmidt lengths are outside the sampler's range";
    case NTRUGEN_ERR_ENCODING:
        return "the bytes are not a valid encoding";
    case NTRUGEN_ERR_EMPTY:
        return "the input is empty";
    case NTRUGEN_ERR_INPUT_SIZE:
        return "the input is over 1 MiB, which no key file is";
    case NTRUGEN_ERR_NOT_A_KEY:
        return "the input is not a key in PEM, DER, hex or raw form";
    case NTRUGEN_ERR_KEY_SIZE:
        return "the key has the wrong size, so it may be cut short or have bytes added";
    case NTRUGEN_ERR_KEY_HEADER:
        return "the first byte is not that of any key of this size";
    case NTRUGEN_ERR_SEVERAL_KEYS:
        return "the input holds several keys, and only one can be read";
    case NTRUGEN_ERR_AMBIGUOUS:
        return "the public key is in the dialect fn-dsa-0.4 or itzmeanjan, and its bytes cannot tell which";
    case NTRUGEN_ERR_JSON:
        return "the input is JSON, which is written for scripts and never read back";
    case NTRUGEN_ERR_UTF16:
        return "the text is in UTF-16, and must be saved as UTF-8";
    case NTRUGEN_ERR_HEX_DIGIT:
        return "a character is not a hex digit";
    case NTRUGEN_ERR_HEX_ODD:
        return "the hex digits do not make whole bytes";
    case NTRUGEN_ERR_PEM_END:
        return "the PEM block has no matching END line, so it may be cut short";
    case NTRUGEN_ERR_PEM_LABEL:
        return "no PEM block has the label of a Falcon, Hawk or BAT key";
    case NTRUGEN_ERR_BASE64:
        return "the base64 in the PEM block is damaged";
    case NTRUGEN_ERR_DER:
        return "the DER structure is damaged, or is not that of a key";
    case NTRUGEN_ERR_ALGORITHM:
        return "the key is for an algorithm other than Falcon, Hawk or BAT";
    case NTRUGEN_ERR_PUBLIC_MISMATCH:
        return "the public key or hash stored in the private key does not belong to it";
    case NTRUGEN_ERR_PAIR_MISMATCH:
        return "the public key does not belong to the private key";
    case NTRUGEN_ERR_NOT_PRIVATE:
        return "the key is a public key, and a private one is needed";
    case NTRUGEN_ERR_NO_COMPACT:
        return "the key is not the canonical one, so its compact form would expand to another key";
    case NTRUGEN_ERR_ENCRYPTED:
        return "the key is encrypted, and needs its passphrase";
    case NTRUGEN_ERR_PKCS8_ENCRYPTED:
        return "the key is in encrypted PKCS#8, which `openssl pkey` can decrypt";
    case NTRUGEN_ERR_VERSION:
        return "the encrypted key is damaged, or needs a later release";
    case NTRUGEN_ERR_COST:
        return "the encrypted key asks for an Argon2 cost beyond the limits";
    case NTRUGEN_ERR_PASSPHRASE:
        return "the passphrase is wrong, or the encrypted key is damaged";
    }
    return "unknown status";
}
