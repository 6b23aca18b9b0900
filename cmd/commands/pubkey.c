#include "cmd/commands/commands.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/key_style.h"
#include "cmd/keys/neighbour.h"

void run_pubkey(const arguments *args)
{
    key_style style = style_from_options(args);
    key_file file = key_file_read(args, args->operand[0]);
    if (!key_file_is_private(&file) && key_file_carrier(&file) == NULL)
        fail(EXIT_INVALID, "%s is a public key already; `ntrugen convert` rewrites one", file.name);
    style_fit(&style, args, file.info.key.scheme,
              (ntrugen_format){.kind = NTRUGEN_PUBLIC, .dialect = file.info.key.format.dialect});

    const char *out = args->value[OPT_OUT];
    output_check(out, style_is_binary(&style), force_flag(args));
    neighbour_check(out, &file.fingerprint);
    key_file_unlock(&file, args);
    output_write(out, style_encode(&style, &file.key, file.name), force_flag(args));
}
