#include "cmd/keys/key_advice.h"

#include <string.h>

#include "cmd/io/draft.h"
#include "cmd/io/input.h"
#include "cmd/keys/unicode.h"
#include "ntrugen/text.h"

#define RECOMPUTE_W "; `ntrugen convert --recompute-w` computes w again from the rest of the key"

static const struct {
    ntrugen_status status;
    const char *advice;
} fixed_advice[] = {
    {NTRUGEN_ERR_AMBIGUOUS, "; say which with --input-dialect fn-dsa-0.4 or --input-dialect itzmeanjan"},
    {NTRUGEN_ERR_SEVERAL_KEYS, "; a batch in one file is not read back, so make it with --out 'key-{index}'"},
    {NTRUGEN_ERR_IS_SEED,
     "; `ntrugen keygen` makes its key, with --seed-file or for plain bytes --raw-seed-file, and "
     "`ntrugen recover` that of another library's seed"},
    {NTRUGEN_ERR_IS_SIGNATURE,
     "; it goes after `ntrugen verify --signature`, and the signer's key after --key"},
    {NTRUGEN_ERR_HYBRID, "; ntrugen reads plain Falcon keys only, so use it with OpenSSL and oqs-provider"},
    {NTRUGEN_ERR_CERTIFICATE_ALGORITHM,
     "; of a chain only the first is read, and `openssl x509 -text` shows it"},
    {NTRUGEN_ERR_RESIDUE_BOUND, RECOMPUTE_W},
    {NTRUGEN_ERR_W_MISMATCH, RECOMPUTE_W},
};

static const char *shell_word_for(const char *name)
{
    return strcmp(name, input_name(NULL)) == 0 ? "FILE" : shell_quote(name);
}

/* OpenSSL parses the key that it has decrypted, so it needs the provider. */
static const char *decrypting_pipe(const ntrugen_file_info *info, const char *name)
{
    draft advice = {0};
    draft_add(&advice,
              "; decrypt it with `openssl pkcs8 -provider oqsprovider -provider default%s -in %s | ntrugen "
              "convert --encrypt --out NEW`",
              info->container == NTRUGEN_DER ? " -inform DER" : "", shell_word_for(name));
    return (const char *)advice.content.data;
}

/* The blob of a Falcon line ends in the public wire key. */
static const char *unwrapping_pipe(bytes content, const char *name)
{
    const char *text = (const char *)content.data, *scheme = "falcon-512";
    if (strstr(text, "ssh-falcon1024 ") != NULL)
        scheme = "falcon-1024";
    else if (strstr(text, "ssh-falcon512 ") == NULL)
        return "; give a Falcon key in PEM, DER, hex, base64 or raw form";
    draft advice = {0};
    draft_add(&advice,
              "; `cut -d' ' -f2 <%s | base64 -d | tail -c %zu | ntrugen convert` gives the key itself",
              shell_word_for(name), ntrugen_wire_size(ntrugen_scheme_find(scheme), NTRUGEN_PUBLIC));
    return (const char *)advice.content.data;
}

/* A seed of 40 bytes has been taken for a compact Hawk key. */
static bool may_be_seed(const ntrugen_key_info *info, bytes content)
{
    ntrugen_span text =
        ntrugen_text_trimmed(ntrugen_text_without_bom((ntrugen_span){content.data, content.size}));
    bool seed_sized = info->size >= NTRUGEN_SEED_MIN && info->size <= NTRUGEN_SEED_MAX;
    bool unrecognised = info->scheme == NULL || info->format.kind == NTRUGEN_COMPACT;
    return unrecognised && info->format.container != NTRUGEN_PEM &&
           (seed_sized || ntrugen_text_take(&text, "#", 1));
}

const char *key_advice(ntrugen_status status, const ntrugen_file_info *info, bytes content, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(fixed_advice); i++)
        if (fixed_advice[i].status == status)
            return fixed_advice[i].advice;
    if (status == NTRUGEN_ERR_PKCS8_ENCRYPTED)
        return decrypting_pipe(info, name);
    if (status == NTRUGEN_ERR_IS_SSH)
        return unwrapping_pipe(content, name);
    if (may_be_seed(&info->key, content))
        return "; if it is a seed, `ntrugen keygen --seed-file` makes its key";
    if ((status == NTRUGEN_ERR_HEX_DIGIT || status == NTRUGEN_ERR_BASE64) && info->key.line == 1)
        return "; a key is in PEM, DER, hex, base64 or raw form";
    return "";
}
