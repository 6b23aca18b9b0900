#include "cmd/keys/signing.h"

#include "cmd/io/report.h"

key_file read_falcon_key(const arguments *args)
{
    key_file file = key_file_read(args, args->value[OPT_KEY]);
    if (ntrugen_scheme_family(file.info.scheme) != NTRUGEN_FALCON)
        fail(EXIT_INVALID, "%s is a %s key, and only Falcon keys sign and verify here", file.name,
             ntrugen_scheme_name(file.info.scheme));
    if (file.info.format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
        alert("%s is in the fn-dsa-0.4 dialect, but FN-DSA's provisional signatures are not supported: "
              "only Falcon round-3 signatures are made and accepted",
              file.name);
    return file;
}
