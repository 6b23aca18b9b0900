#include <stdio.h>

#include "cmd/commands/commands.h"
#include "cmd/io/print.h"
#include "cmd/io/record.h"
#include "cmd/keys/schemes.h"
#include "ntrugen/formats.h"

static void print_names(void)
{
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++)
        if (scheme_is_main(scheme))
            print("%s\n", ntrugen_scheme_name(scheme));
}

static void print_table(void)
{
    print("%-12s %7s %7s %6s %6s  %s\n", "scheme", "private", "compact", "public", "work", "standing");
    const ntrugen_scheme *scheme;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        char compact[24] = "-";
        if (ntrugen_wire_size(scheme, NTRUGEN_COMPACT) > 0)
            (void)snprintf(compact, sizeof compact, "%zu", ntrugen_wire_size(scheme, NTRUGEN_COMPACT));
        print("%-12s %7zu %7s %6zu %6zu  %s\n", ntrugen_scheme_name(scheme),
              ntrugen_wire_size(scheme, NTRUGEN_PRIVATE), compact, ntrugen_wire_size(scheme, NTRUGEN_PUBLIC),
              ntrugen_work_size(scheme), scheme_standing(scheme).text);
    }
    print("\nSizes are in bytes; work is the buffer that the library needs for one key.\nBack ends, fastest "
          "first:");
    for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
        print(" %s", ntrugen_backend_name(ntrugen_backend_at(i)));
    print("\n");
}

static void print_json_scheme(const ntrugen_scheme *scheme)
{
    record out = {.json = true};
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

static void print_json(void)
{
    print("{\"schemes\":[");
    for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++) {
        print("%s", i > 0 ? "," : "");
        print_json_scheme(ntrugen_scheme_at(i));
    }
    print("],\"backends\":[");
    for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
        print("%s\"%s\"", i > 0 ? "," : "", ntrugen_backend_name(ntrugen_backend_at(i)));
    print("]}\n");
}

void run_list(const arguments *args)
{
    options_exclude(args, OPT_JSON, OPT_NAMES);
    if (args->value[OPT_NAMES] != NULL)
        print_names();
    else if (args->value[OPT_JSON] != NULL)
        print_json();
    else
        print_table();
}
