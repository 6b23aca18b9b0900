#include "cmd/keys/pair_output.h"

#include "cmd/io/report.h"

pair_output pair_output_open(const arguments *args, const ntrugen_scheme *scheme, argon2_costs usual)
{
    pair_output out = {.args = args, .style = style_from_options(args)};
    ntrugen_kind kind = option_given(args, OPT_PUBLIC_ONLY) ? NTRUGEN_PUBLIC : NTRUGEN_PRIVATE;
    style_fit(&out.style, args, scheme, (ntrugen_format){.kind = kind});
    option_needs(args, OPT_ARGON2_MEMORY, out.style.encrypt, "add --encrypt");
    option_needs(args, OPT_ARGON2_PASSES, out.style.encrypt, "add --encrypt");
    out.costs = costs_from_options(args, usual);
    passphrase_read_files(args);
    out.to = destination_open(args, &out.style, 0, 1);
    return out;
}

void pair_output_write(pair_output *out, const ntrugen_key *key)
{
    if (out->style.encrypt)
        out->style.cipher = cipher_new(passphrase_read(out->args, PASSPHRASE_TO_PROTECT).normal, out->costs);
    destination_write(&out->to, &out->style, key);
}
