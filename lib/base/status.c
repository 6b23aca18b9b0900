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
    }
    return "unknown status";
}
