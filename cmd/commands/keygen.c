/* From the options to the files. The first key is made by itself, since its fingerprint is checked, saved
 * and shown before anything is written; the rest are a batch. */
#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/batch.h"
#include "cmd/io/report.h"
#include "cmd/keys/destination.h"
#include "cmd/keys/schemes.h"
#include "cmd/keys/seed_backup.h"
#include "cmd/keys/seed_derivation.h"
#include "cmd/keys/seed_input.h"

/* A seed is undecided with a chance below 2^-20, so this many in a row mean a fault. */
#define DRAWS_MAX 8

typedef struct {
    key_name first;
    uint64_t count;
    unsigned jobs; /* 0 for every CPU */
    const ntrugen_backend *backend;
    seed seed;
    key_style style;
    destination to;
} plan;

typedef struct {
    ntrugen_status status;
    written_key written;
    uint8_t text[];
} item;

static ntrugen_status write_key(item *out, const plan *run, const ntrugen_key *key, uint64_t index)
{
    ntrugen_options origin = {.rng = run->first.rng, .index = index, .backend = run->backend};
    return destination_encode(&out->written, out->text, &run->to, &run->style, key, &origin);
}

static size_t item_size(const plan *run)
{
    return sizeof(item) + destination_key_capacity(run->first.scheme);
}

/* ---- The keys after the first ---- */

static void make_item(const void *context, uint64_t number, void *slot, void *work)
{
    const plan *run = context;
    item *out = slot;
    key_name name = run->first;
    name.index += 1 + number;
    ntrugen_key key;
    out->status = seed_make_key(&key, run->seed.value, name, run->backend, work);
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
        seed_fail_at(made->status, run->first.index + 1 + number);
    }
    destination_take(&run->to, &made->written);
}

static void make_the_rest(plan *run)
{
    batch_run(&(batch){.count = run->count - 1,
                       .jobs = run->jobs > 0 ? run->jobs : os_cpu_count(),
                       .ahead = run->to.pattern != NULL ? PAIRS_PER_GROUP : 0,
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
            run->seed.value = seed_draw();
        status = seed_make_key(&key, run->seed.value, run->first, run->backend, work);
    } while (drawn && status == NTRUGEN_ERR_UNDECIDED && ++draws < DRAWS_MAX);
    if (status != NTRUGEN_OK)
        seed_fail_at(status, run->first.index);
    return key;
}

/* ---- Planning ---- */

static void check_options(const arguments *args, const key_style *style)
{
    static const char keep_one[] =
        "the seed is random and would be lost; add --save-seed, --seed-file or --seed";
    bool given = seed_is_given(args), kept = given || option_given(args, OPT_SAVE_SEED);
    bool derived = option_given(args, OPT_FROM_PASSPHRASE);
    option_needs(args, OPT_SALT, derived, "add --from-passphrase");
    option_needs(args, OPT_SAVE_SEED, !given,
                 "it stores a fresh seed, and this run has its seed already; to restore the key, give that "
                 "seed again");
    option_needs(args, OPT_INDEX, kept, keep_one);
    option_needs(args, OPT_PUBLIC_ONLY, kept, keep_one);
    option_needs(args, OPT_EXPECT, given,
                 "a random key is never the expected one; add --seed-file or --from-passphrase");
    option_needs(args, OPT_ARGON2_MEMORY, style->encrypt || derived, "add --from-passphrase or --encrypt");
    option_needs(args, OPT_ARGON2_PASSES, style->encrypt || derived, "add --from-passphrase or --encrypt");
}

static void name_keys(plan *run, const arguments *args)
{
    key_name saved = run->seed.notes.name;
    run->first = (key_name){scheme_from_options(args, saved.scheme), rng_from_options(args, saved.rng),
                            option_number(args, OPT_INDEX, 0, UINT64_MAX, saved.index)};
    run->count = option_number(args, OPT_COUNT, 1, UINT64_MAX, 1);
    if (run->count - 1 > UINT64_MAX - run->first.index)
        fail(EXIT_USAGE, "--index and --count run past the last index, %" PRIu64, UINT64_MAX);
    run->jobs = jobs_from_options(args);
}

/* By default, the file of a key is no cheaper to attack than the passphrase or the seed that it came from. */
static argon2_costs sealing_costs(const plan *run, const arguments *args)
{
    if (option_given(args, OPT_FROM_PASSPHRASE))
        return costs_at_least_default(costs_from_options(args, DEFAULT_COSTS));
    return costs_from_options(args, costs_at_least_default(costs_of(&run->seed.kdf)));
}

/* Every refusal comes before the first question, and every question before the first wait for Argon2. Only an
 * encrypted seed is opened sooner, since it says which keys are made. */
static void prepare(plan *run, const arguments *args)
{
    run->style = style_from_options(args);
    check_options(args, &run->style);
    bool derived = option_given(args, OPT_FROM_PASSPHRASE);
    spelling salt = derived ? salt_from_options(args) : (spelling){0};
    run->seed = seed_read(args);
    argon2_costs costs = sealing_costs(run, args);
    name_keys(run, args);
    seed_check_for(&run->seed, args, run->first);
    ntrugen_kind kind = option_given(args, OPT_PUBLIC_ONLY) ? NTRUGEN_PUBLIC : NTRUGEN_PRIVATE;
    style_fit(&run->style, args, run->first.scheme, (ntrugen_format){.kind = kind});

    passphrase_read_files(args);
    run->to = destination_open(args, &run->style, run->first.index, run->count);
    standing advice = scheme_standing(run->first.scheme);
    if (advice.warn)
        note("warning: %s is %s", ntrugen_scheme_name(run->first.scheme), advice.text);

    spelling deriving = derived ? passphrase_read(args, PASSPHRASE_TO_DERIVE) : (spelling){0};
    if (run->style.encrypt)
        run->style.cipher = cipher_new(passphrase_read(args, PASSPHRASE_TO_PROTECT).normal, costs);
    if (derived)
        run->seed = seed_derive(args, deriving, salt, run->first);
}

/* What else changes in the command that finishes a batch. */
static const char *resume_advice(const plan *run, const arguments *args)
{
    if (option_given(args, OPT_SAVE_SEED))
        return ", and --seed-file in place of --save-seed";
    if (run->seed.as_typed)
        return ", and the --expect of that key, which a run without one names";
    return option_given(args, OPT_EXPECT) ? ", and without --expect" : "";
}

void run_keygen(const arguments *args)
{
    plan run = {.backend = args->backend};
    fingerprint expected = fingerprint_from_options(args);
    prepare(&run, args);

    ntrugen_key key = make_first_key(&run);
    fingerprint actual = fingerprint_of(&key);
    seed_check_notes(&run.seed, run.first, &actual, run.backend);
    fingerprint_expect(&expected, &actual, run.seed.source);
    item *first = allocate(item_size(&run));
    ntrugen_status status = write_key(first, &run, &key, run.first.index);
    if (status != NTRUGEN_OK)
        seed_fail_at(status, run.first.index);
    ntrugen_key_wipe(&key);

    if (run.count > 1 && (run.seed.source != NULL || option_given(args, OPT_SAVE_SEED)))
        report_resumable(run.first.index + (run.count - 1), resume_advice(&run, args));
    if (option_given(args, OPT_SAVE_SEED)) {
        seed_save(args->value[OPT_SAVE_SEED], run.seed.value, run.first, &actual, &run.style.cipher);
        report_next_index(run.first.index);
    }
    if (option_given(args, OPT_FROM_PASSPHRASE))
        seed_show_restore_command(args, run.first, run.count, &actual);
    destination_take(&run.to, &first->written);
    if (run.count > 1)
        make_the_rest(&run);
}
