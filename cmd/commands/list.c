#include <stdio.h>

#include "cmd/commands/commands.h"
#include "cmd/io/output.h"
#include "cmd/io/record.h"
#include "cmd/keys/schemes.h"
#include "ntrugen/formats.h"
#include "ntrugen/recover.h"

static void print_names(draft *to)
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        if (scheme_is_main(scheme))
            draft_add(to, "%s\n", ntrugen_scheme_name(scheme));
}

static void print_table(draft *to)
{
    draft_add(to, "%-12s %7s %7s %6s %6s  %s\n", "scheme", "private", "compact", "public", "work",
              "standing");
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        char compact[24] = "-";
        if (ntrugen_wire_size(scheme, NTRUGEN_COMPACT) > 0)
            (void)snprintf(compact, sizeof compact, "%zu", ntrugen_wire_size(scheme, NTRUGEN_COMPACT));
        draft_add(to, "%-12s %7zu %7s %6zu %6zu  %s\n", ntrugen_scheme_name(scheme),
                  ntrugen_wire_size(scheme, NTRUGEN_PRIVATE), compact,
                  ntrugen_wire_size(scheme, NTRUGEN_PUBLIC), ntrugen_work_size(scheme),
                  scheme_standing(scheme).text);
    }
    draft_add(
        to,
        "\nSizes are in bytes; work is the buffer that the library needs for one key.\nBack ends, fastest "
        "first:");
    for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
        draft_add(to, " %s", ntrugen_backend_name(ntrugen_backend_at(i)));
    draft_add(to, "\n");
    const ntrugen_source *source;
    for (size_t i = 0; (source = ntrugen_source_at(i)) != NULL; i++)
        draft_add(to, "%s  %-16s %s\n", i == 0 ? "\nSources for `ntrugen recover --from`:\n" : "",
                  ntrugen_source_name(source), ntrugen_source_libraries(source));
}

static void print_json_scheme(draft *to, const ntrugen_scheme *scheme)
{
    record out = {.to = to, .json = true};
    record_text(&out, "scheme", ntrugen_scheme_name(scheme));
    record_number(&out, "degree", ntrugen_scheme_degree(scheme));
    record_number(&out, "modulus", ntrugen_scheme_modulus(scheme));
    record_flag(&out, "main", scheme_is_main(scheme));
    record_number(&out, "private_bytes", ntrugen_wire_size(scheme, NTRUGEN_PRIVATE));
    if (ntrugen_wire_size(scheme, NTRUGEN_COMPACT) > 0)
        record_number(&out, "compact_bytes", ntrugen_wire_size(scheme, NTRUGEN_COMPACT));
    record_number(&out, "public_bytes", ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
    record_number(&out, "work_bytes", ntrugen_work_size(scheme));
    record_text(&out, "standing", scheme_standing(scheme).text);
    record_end(&out);
}

static void print_json(draft *to)
{
    draft_add(to, "{\"schemes\":[");
    for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++) {
        draft_add(to, "%s", i > 0 ? "," : "");
        print_json_scheme(to, ntrugen_scheme_at(i));
    }
    draft_add(to, "],\"backends\":[");
    for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
        draft_add(to, "%s\"%s\"", i > 0 ? "," : "", ntrugen_backend_name(ntrugen_backend_at(i)));
    draft_add(to, "],\"sources\":[");
    for (size_t i = 0; ntrugen_source_at(i) != NULL; i++)
        draft_add(to, "%s\"%s\"", i > 0 ? "," : "", ntrugen_source_name(ntrugen_source_at(i)));
    draft_add(to, "]}\n");
}

void run_list(const arguments *args)
{
    options_exclude(args, OPT_JSON, OPT_NAMES);
    draft out = {0};
    if (args->value[OPT_NAMES] != NULL)
        print_names(&out);
    else if (args->value[OPT_JSON] != NULL)
        print_json(&out);
    else
        print_table(&out);
    output_write(NULL, out.content, 0);
}
