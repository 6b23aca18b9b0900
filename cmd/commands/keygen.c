/* From the options to the files. The first key is made by itself, since its fingerprint is checked, saved
 * and shown before anything is written; the rest are a batch. */
#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/batch.h"
#include "cmd/io/report.h"
#include "cmd/keys/destination.h"
#include "cmd/keys/schemes.h"
#include "cmd/keys/seed.h"

#define JOBS_MAX 1024
/* A seed is undecided with a chance below 2^-20, so this many in a row mean a fault. */
#define DRAWS_MAX 8

typedef struct {
    key_name first;
    uint64_t count;
    unsigned jobs; /* 0 for every CPU */
    const ntrugen_backend *backend;
    seed seed;
    key_style style, public_style;
    destination to;
} plan;

typedef struct {
    ntrugen_status status;
    written_key written;
    uint8_t text[];
} item;

static ntrugen_status generate(ntrugen_key *key, const plan *run, key_name name, void *work)
{
    ntrugen_options options = {.rng = name.rng, .index = name.index, .backend = run->backend};
    return ntrugen_keygen(key, name.scheme, run->seed.value.data, run->seed.value.size, &options, work,
                          ntrugen_work_size(name.scheme));
}

static ntrugen_status write_key(item *out, const plan *run, const ntrugen_key *key, uint64_t index)
{
    ntrugen_options origin = {.rng = run->first.rng, .index = index, .backend = run->backend};
    written_key *written = &out->written;
    ntrugen_status status = NTRUGEN_OK;
    written->private_part = (bytes){out->text, 0};
    if (run->to.takes_private)
        status = style_write(&written->private_part, &run->style, key, &origin);
    written->public_part = (bytes){out->text + written->private_part.size, 0};
    if (status == NTRUGEN_OK && run->to.takes_public)
        status = style_write(&written->public_part, &run->public_style, key, &origin);

    if (status == NTRUGEN_OK && run->to.reports_each) {
        uint8_t digest[NTRUGEN_FINGERPRINT_SIZE] = {0};
        status = ntrugen_fingerprint(digest, key);
        written->fingerprint = fingerprint_from_bytes(digest);
    }
    return status;
}

static size_t item_size(const plan *run)
{
    return sizeof(item) + 2 * style_capacity(run->first.scheme);
}

static _Noreturn void fail_key(ntrugen_status status, uint64_t index)
{
    fail(EXIT_INVALID, "this seed gives no key at index %" PRIu64 ": %s", index, ntrugen_status_text(status));
}

/* ---- The keys after the first ---- */

static void make_item(const void *context, uint64_t number, void *slot, void *work)
{
    const plan *run = context;
    item *out = slot;
    key_name name = run->first;
    name.index += 1 + number;
    ntrugen_key key;
    out->status = generate(&key, run, name, work);
    if (out->status == NTRUGEN_OK)
        out->status = write_key(out, run, &key, name.index);
    ntrugen_key_wipe(&key);
}

static void deliver_item(void *context, uint64_t number, const void *slot)
{
    plan *run = context;
    const item *made = slot;
    if (made->status != NTRUGEN_OK) {
        destination_flush(&run->to);
        fail_key(made->status, run->first.index + 1 + number);
    }
    destination_take(&run->to, &made->written);
}

static void make_the_rest(plan *run)
{
    batch_run(&(batch){.count = run->count - 1,
                       .jobs = run->jobs > 0 ? run->jobs : os_cpu_count(),
                       .item_size = item_size(run),
                       .scratch_size = ntrugen_work_size(run->first.scheme),
                       .make = make_item,
                       .deliver = deliver_item,
                       .context = run});
}

/* ---- The first key ---- */

static ntrugen_key make_first_key(plan *run)
{
    void *work = allocate(ntrugen_work_size(run->first.scheme));
    bool drawn = run->seed.value.size == 0;
    ntrugen_key key;
    ntrugen_status status;
    unsigned draws = 0;
    do {
        if (drawn)
            seed_draw(&run->seed);
        status = generate(&key, run, run->first, work);
    } while (drawn && status == NTRUGEN_ERR_UNDECIDED && ++draws < DRAWS_MAX);
    if (status != NTRUGEN_OK)
        fail_key(status, run->first.index);
    return key;
}

/* A saved seed's fingerprint guards every key of that seed, so its key is made even if it is not wanted. */
static void check_saved_fingerprint(const plan *run, const ntrugen_key *first_key)
{
    const seed_notes *notes = &run->seed.notes;
    if (notes->fingerprint.hex[0] == '\0')
        return;
    key_name name = {notes->name.scheme != NULL ? notes->name.scheme : run->first.scheme,
                     notes->has_rng ? notes->name.rng : run->first.rng, notes->name.index};
    ntrugen_key key = *first_key;
    if (name.scheme != run->first.scheme || name.rng != run->first.rng || name.index != run->first.index) {
        ntrugen_status status = generate(&key, run, name, allocate(ntrugen_work_size(name.scheme)));
        if (status != NTRUGEN_OK)
            fail_key(status, name.index);
    }
    fingerprint actual = fingerprint_of(&key);
    if (!fingerprint_equal(&actual, &notes->fingerprint))
        fail(EXIT_INVALID,
             "%s: the seed does not give the fingerprint saved with it; look for a typo in the file",
             run->seed.source);
}

/* ---- Planning ---- */

static void check_options(const arguments *args, const key_style *style)
{
    seed_check_options(args);
    if (style->encrypt && args->value[OPT_SAVE_SEED] != NULL)
        fail(EXIT_USAGE,
             "--encrypt with --save-seed would leave the seed, and so the key, unprotected; keep one");
    bool uses_argon2 = style->encrypt || args->value[OPT_FROM_PASSPHRASE] != NULL;
    option_needs(args, OPT_ARGON2_MEMORY, uses_argon2, "add --from-passphrase or --encrypt");
    option_needs(args, OPT_ARGON2_PASSES, uses_argon2, "add --from-passphrase or --encrypt");
}

static void name_keys(plan *run, const arguments *args)
{
    key_name saved = run->seed.notes.name;
    run->first = (key_name){scheme_from_options(args, saved.scheme), rng_from_options(args, saved.rng),
                            option_number(args, OPT_INDEX, 0, UINT64_MAX, saved.index)};
    run->count = option_number(args, OPT_COUNT, 1, UINT64_MAX, 1);
    if (run->count - 1 > UINT64_MAX - run->first.index)
        fail(EXIT_USAGE, "--index and --count run past the last index, %" PRIu64, UINT64_MAX);
    run->jobs = (unsigned)option_number(args, OPT_JOBS, 1, JOBS_MAX, 0);
}

/* Every refusal comes before the first question, and every question before the first wait for Argon2. */
static void prepare(plan *run, const arguments *args)
{
    run->style = style_from_options(args);
    check_options(args, &run->style);
    argon2_costs costs = costs_from_options(args, DEFAULT_COSTS);
    run->seed = seed_read(args);
    name_keys(run, args);
    seed_check_for(&run->seed, args, run->first.scheme);
    ntrugen_kind kind = args->value[OPT_PUBLIC_ONLY] != NULL ? NTRUGEN_PUBLIC : NTRUGEN_PRIVATE;
    style_fit(&run->style, args, run->first.scheme, (ntrugen_format){.kind = kind});
    run->public_style = style_of_public(&run->style);

    passphrase_read_files(args);
    run->to = destination_open(args, &run->style, run->first.index, run->count);
    standing advice = scheme_standing(run->first.scheme);
    if (advice.warn)
        note("warning: %s is %s", ntrugen_scheme_name(run->first.scheme), advice.text);

    bool derived = args->value[OPT_FROM_PASSPHRASE] != NULL;
    bytes deriving = derived ? passphrase_read(args, PASSPHRASE_TO_DERIVE) : (bytes){0};
    if (run->style.encrypt)
        style_protect(&run->style, passphrase_read(args, PASSPHRASE_TO_PROTECT),
                      derived ? DEFAULT_COSTS : costs);
    if (derived)
        seed_derive(&run->seed, args, deriving);
}

void run_keygen(const arguments *args)
{
    plan run = {.backend = args->backend};
    fingerprint expected = fingerprint_from_options(args);
    prepare(&run, args);

    ntrugen_key key = make_first_key(&run);
    check_saved_fingerprint(&run, &key);
    fingerprint actual = fingerprint_of(&key);
    fingerprint_expect(&expected, &actual, run.seed.source);
    item *first = allocate(item_size(&run));
    ntrugen_status status = write_key(first, &run, &key, run.first.index);
    if (status != NTRUGEN_OK)
        fail_key(status, run.first.index);
    ntrugen_key_wipe(&key);

    if (args->value[OPT_SAVE_SEED] != NULL) {
        seed_save(&run.seed, args->value[OPT_SAVE_SEED], run.first, &actual);
        report_next_index(run.first.index);
    }
    if (args->value[OPT_FROM_PASSPHRASE] != NULL)
        seed_show_restore_command(args, run.first, run.count, &actual);
    destination_take(&run.to, &first->written);
    if (run.count > 1)
        make_the_rest(&run);
}
