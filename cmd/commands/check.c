/* Reading a key already validates it in full, so this adds only the pair and the verdict. */
#include "cmd/commands/commands.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"

static void check_pair(const arguments *args, const key_file *file, const char *public_path)
{
    key_file other = key_file_read_other(args, public_path, file->info.key.format.dialect);
    if (!key_file_is_private(file) || key_file_is_private(&other))
        fail(EXIT_INVALID, "%s is a %s key and %s a %s one; give the private key and then the public key",
             file->name, key_file_kind(file), other.name, key_file_kind(&other));
    if (!fingerprint_equal(&file->fingerprint, &other.fingerprint))
        fail(EXIT_INVALID, "%s and %s do not belong together: their fingerprints are %s and %s", file->name,
             other.name, file->fingerprint.hex, other.fingerprint.hex);
}

void run_check(const arguments *args)
{
    const char *public_path = args->operand[1];
    key_file file = key_file_read(args, args->operand[0]);
    if (public_path != NULL)
        check_pair(args, &file, public_path);
    key_file_unlock(&file, args);
    note("%s is a valid %s %s key%s, fingerprint %s", file.name, ntrugen_scheme_name(file.info.key.scheme),
         key_file_kind(&file), public_path != NULL ? " and the public key belongs to it" : "",
         file.fingerprint.hex);
    if (file.info.with_more && key_file_is_private(&file) && file.info.container == NTRUGEN_PEM)
        note("the rest of %s is not checked; to compare a certificate there with the key, use `openssl x509 "
             "-in FILE | ntrugen check FILE -`",
             file.name);
    if (file.key.no_compact_form)
        note(
            "%s is not rounded as ntrugen's own keys are, so another program made it or it has been changed; "
            "it has no compact form",
            file.name);
}
