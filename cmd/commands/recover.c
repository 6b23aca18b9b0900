/* A Falcon key from another library's seed. This says what to search for, and writes the result. */
#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/pair_output.h"
#include "cmd/keys/schemes.h"
#include "cmd/keys/seed_input.h"
#include "ntrugen/recover.h"

/* The library looks at no more candidates than this, valid or not. */
#define CANDIDATES_MAX 4096

static void check_options(const arguments *args)
{
    if (ntrugen_source_at(0) == NULL)
        fail(EXIT_SYSTEM, "this build leaves recovery out");
    if (!seed_is_given(args))
        fail(EXIT_USAGE, "recover needs the seed: give --seed-file, --raw-seed-file or --seed");
    options_exclude(args, OPT_CANDIDATES, OPT_PUBLIC);
    options_exclude(args, OPT_CANDIDATES, OPT_EXPECT);
    if (!option_given(args, OPT_PUBLIC) && !option_given(args, OPT_EXPECT) &&
        !option_given(args, OPT_CANDIDATES))
        fail(EXIT_USAGE,
             "recover needs --public FILE or --expect FINGERPRINT, because the first valid candidate of a "
             "seed is often not the key that its library made; if you know only an address, use "
             "--candidates N");
    if (option_given(args, OPT_CANDIDATES) && !option_given(args, OPT_FROM))
        fail(EXIT_USAGE, "--candidates needs --from SOURCE; `ntrugen list` shows the sources");
    option_needs(args, OPT_INPUT_DIALECT, option_given(args, OPT_PUBLIC), "it is for the file of --public");
}

static const ntrugen_source *source_from_options(const arguments *args)
{
    if (!option_given(args, OPT_FROM))
        return NULL;
    const ntrugen_source *source;
    for (size_t i = 0; (source = ntrugen_source_at(i)) != NULL; i++)
        if (is_word(args->value[OPT_FROM], ntrugen_source_name(source)))
            return source;
    fail(EXIT_USAGE, "unknown source '%.24s'; `ntrugen list` shows them, such as reference and fn-dsa-0.4",
         args->value[OPT_FROM]);
}

static bool is_recoverable(const ntrugen_scheme *scheme)
{
    return scheme == ntrugen_scheme_find("falcon-512") || scheme == ntrugen_scheme_find("falcon-1024");
}

/* NULL unless the options name one degree: a bare "falcon" does not. */
static const ntrugen_scheme *narrowed_scheme(const arguments *args)
{
    const ntrugen_scheme *low = scheme_from_options(args, ntrugen_scheme_find("falcon-512"));
    if (!is_recoverable(low))
        fail(EXIT_USAGE, "recover is for falcon-512 and falcon-1024, not %s", ntrugen_scheme_name(low));
    return low == scheme_from_options(args, ntrugen_scheme_find("falcon-1024")) ? low : NULL;
}

/* ---- Listing ---- */

typedef struct {
    key_style style;
    destination to;
} listing;

static int list_candidate(void *context, const ntrugen_key *public_key)
{
    listing *list = context;
    destination_write(&list->to, &list->style, public_key);
    return list->to.taken == list->to.count;
}

static void list_candidates(const arguments *args, bytes value, ntrugen_recover_options options)
{
    if (options.scheme == NULL) {
        options.scheme = ntrugen_scheme_find("falcon-512");
        alert("these are falcon-512 keys; for the others, such as Algorand's, add --scheme falcon-1024");
    }
    listing list = {.style = style_from_options(args)};
    style_fit(&list.style, args, options.scheme, (ntrugen_format){.kind = NTRUGEN_PUBLIC});
    list.to =
        destination_open(args, &list.style, 0, option_number(args, OPT_CANDIDATES, 1, CANDIDATES_MAX, 1));

    size_t work_size = ntrugen_recover_work_size(options.scheme);
    ntrugen_status status = ntrugen_recover_candidates(value.data, value.size, list_candidate, &list,
                                                       &options, allocate(work_size), work_size);
    if (status == NTRUGEN_ERR_EXHAUSTED) {
        destination_finish(&list.to);
        note("these %" PRIu64 " are all the candidates that recover tries", list.to.count);
    } else if (status != NTRUGEN_OK) {
        fail(EXIT_INVALID, "%s", ntrugen_status_text(status));
    }
}

/* ---- Searching ---- */

static key_file read_wanted(const arguments *args, const fingerprint *expected, const ntrugen_scheme *scheme)
{
    /* Of the two dialects that look alike, only this one's library is a source. */
    key_file file = key_file_read_other(args, args->value[OPT_PUBLIC], NTRUGEN_DIALECT_FN_DSA_0_4);
    const char *name = ntrugen_scheme_name(file.info.key.scheme);
    if (file.locked)
        fail(EXIT_INVALID, "%s is encrypted; give its public key, or --expect %s", file.name,
             file.fingerprint.hex);
    if (!is_recoverable(file.key.scheme))
        fail(EXIT_INVALID, "%s is a %s key, and recover is for falcon-512 and falcon-1024", file.name, name);
    if (scheme != NULL && scheme != file.key.scheme)
        fail(EXIT_INVALID, "%s is a %s key, so no %s key matches it; leave --scheme out", file.name, name,
             ntrugen_scheme_name(scheme));
    fingerprint_expect(expected, &file.fingerprint, file.name);
    return file;
}

static _Noreturn void fail_to_match(const seed *given, const ntrugen_recover_options *options)
{
    const char *advice = "check the seed and the key, and give the very bytes that the library was given";
    if (given->notes.name.scheme != NULL)
        advice = "it is ntrugen's own, so `ntrugen keygen` makes its key";
    else if (options->source != NULL || options->scheme != NULL)
        advice = "leave out --from and --scheme to try every source";
    fail(EXIT_INVALID, "%s: no match: this seed does not give that key in %s; %s", given->source,
         options->source != NULL ? ntrugen_source_name(options->source) : "any source", advice);
}

static void search(const arguments *args, const seed *given, ntrugen_recover_options options)
{
    fingerprint expected = fingerprint_from_options(args);
    key_file wanted = {0};
    if (option_given(args, OPT_PUBLIC))
        wanted = read_wanted(args, &expected, options.scheme);
    /* Both schemes have the same forms, so either serves to check the options. The key's file is no cheaper
     * to attack than its seed's. */
    pair_output out = pair_output_open(args, ntrugen_scheme_find("falcon-1024"),
                                       costs_at_least_default(costs_of(&given->kdf)));

    ntrugen_key key;
    const ntrugen_source *found;
    bytes value = given->value;
    size_t work_size = ntrugen_recover_work_size(NULL);
    void *work = allocate(work_size);
    ntrugen_status status =
        option_given(args, OPT_PUBLIC)
            ? ntrugen_recover(&key, &found, value.data, value.size, &wanted.key, &options, work, work_size)
            : ntrugen_recover_by_fingerprint(&key, &found, value.data, value.size, expected.digest, &options,
                                             work, work_size);
    if (status == NTRUGEN_ERR_NO_MATCH)
        fail_to_match(given, &options);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", given->source, ntrugen_status_text(status));
    note("the seed gives this %s key in the source %s (%s)", ntrugen_scheme_name(key.scheme),
         ntrugen_source_name(found), ntrugen_source_libraries(found));
    pair_output_write(&out, &key);
}

void run_recover(const arguments *args)
{
    check_options(args);
    ntrugen_recover_options options = {
        .source = source_from_options(args), .scheme = narrowed_scheme(args), .backend = args->backend};
    seed given = seed_read(args);
    seed_check(&given, args, NTRUGEN_RECOVER_SEED_MIN, NTRUGEN_RECOVER_SEED_MAX);
    if (option_given(args, OPT_CANDIDATES))
        list_candidates(args, given.value, options);
    else
        search(args, &given, options);
}
