/* solve: F and G for each pair of a file, or with --scheme a key from one pair. */
#include <inttypes.h>
#include <string.h>

#include "cmd/commands/commands.h"
#include "cmd/io/batch.h"
#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/keys/pair_file.h"
#include "cmd/keys/pair_output.h"
#include "cmd/keys/schemes.h"
#include "ntrugen/solve.h"

#define INPUT_MAX_MIB 256
/* A 64-bit integer and its separator. */
#define ENTRY_MAX sizeof "-9223372036854775808"
/* All of a JSON object but its three lists. */
#define FRAME_MAX 256

static pair_list read_pairs(const arguments *args, uint64_t q)
{
    const char *name = input_name(args->operand[0]);
    bytes text = input_read_up_to(args->operand[0], (size_t)INPUT_MAX_MIB << 20);
    if (text.size > (size_t)INPUT_MAX_MIB << 20)
        fail(EXIT_INVALID, "%s: over the limit of %d MiB; split it", name, INPUT_MAX_MIB);
    return pair_file_read(text, name, q);
}

/* ---- F and G ---- */

typedef struct {
    const char *name;
    pair_list list;
    uint64_t q;
    const ntrugen_backend *backend;
    bool json;
    size_t most_degree, work_size, text_size;
    size_t failures;
} plan;

typedef struct {
    ntrugen_status status;
    size_t size;
    uint8_t text[];
} item;

static uint64_t squared_length(const pair *p)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < p->degree; i++)
        sum += (uint64_t)((int64_t)p->f[i] * p->f[i] + (int64_t)p->g[i] * p->g[i]);
    return sum;
}

/* The solver's time shows its bound, so that keeps only the top four bits of the squared length. */
static uint64_t public_bound(const pair *p)
{
    uint64_t length = squared_length(p);
    uint64_t low = 0;
    while (length >> 4 > low)
        low = 2 * low + 1;
    return length | low;
}

/* The root of mantissa 2^exponent, by Newton's steps from above. Linking libm for it would slow every start.
 */
static double square_root(uint64_t mantissa, int32_t exponent)
{
    double x = (double)mantissa;
    for (; exponent != 0; exponent += exponent < 0 ? 1 : -1)
        x *= exponent < 0 ? 0.5 : 2;
    double root = x + 1;
    while ((root + x / root) / 2 < root)
        root = (root + x / root) / 2;
    return root;
}

/* The draft has the room. printf would take as long as the solver. */
static void add_list(draft *out, const int64_t *a, size_t degree, char separator)
{
    uint8_t *at = out->content.data + out->content.size;
    for (size_t i = 0; i < degree; i++) {
        uint64_t magnitude = a[i] < 0 ? 0 - (uint64_t)a[i] : (uint64_t)a[i];
        if (a[i] < 0)
            *at++ = '-';
        for (uint64_t rest = magnitude; rest >= 10; rest /= 10)
            at++;
        for (uint8_t *digit = at++; *digit = (uint8_t)('0' + magnitude % 10), magnitude >= 10; digit--)
            magnitude /= 10;
        *at++ = (uint8_t)separator;
    }
    out->content.size = (size_t)(at - 1 - out->content.data);
}

/* F and G are at the start of `words`, which this uses again for h. */
static ntrugen_status add_json(draft *out, const plan *run, const pair *p, int64_t *words, void *work)
{
    size_t n = p->degree;
    uint64_t bound = public_bound(p);
    draft_add(out, "{\"degree\":%zu,\"q\":%" PRIu64 ",\"F\":[", n, run->q);
    add_list(out, words, n, ',');
    draft_add(out, "],\"G\":[");
    add_list(out, words + n, n, ',');
    bool has_h = ntrugen_solve64_public((uint64_t *)words, p->f, p->g, n, run->q, bound, run->backend, work,
                                        run->work_size) == NTRUGEN_OK;
    draft_add(out, "],\"h\":%s", has_h ? "[" : "null");
    if (has_h)
        add_list(out, words, n, ',');
    uint64_t mantissa = 1;
    int32_t exponent = 0;
    ntrugen_status status = ntrugen_solve64_orthogonal(&mantissa, &exponent, p->f, p->g, n, run->q, bound,
                                                       run->backend, work, run->work_size);
    draft_add(out, "%s,\"gram_schmidt\":[%.15g,%.15g]}\n", has_h ? "]" : "",
              square_root(squared_length(p), 0), square_root(mantissa, exponent));
    return status;
}

static void solve_pair(const void *context, uint64_t number, void *slot, void *scratch)
{
    const plan *run = context;
    const pair *p = &run->list.pairs[number];
    item *made = slot;
    int64_t *words = scratch;
    void *work = words + 2 * run->most_degree;
    draft out = {{made->text, 0}, run->text_size};
    made->status = ntrugen_solve64(words, words + p->degree, NULL, p->f, p->g, p->degree, run->q,
                                   public_bound(p), run->backend, work, run->work_size);
    if (made->status == NTRUGEN_OK && run->json)
        made->status = add_json(&out, run, p, words, work);
    for (size_t which = 0; made->status == NTRUGEN_OK && !run->json && which < 2; which++) {
        add_list(&out, words + which * p->degree, p->degree, ' ');
        draft_add(&out, "\n");
    }
    made->size = out.content.size;
}

/* Among many pairs, one without a solution keeps its place in the output, and the others are still solved. */
static void print_pair(void *context, uint64_t number, const void *slot)
{
    plan *run = context;
    const item *made = slot;
    if (made->status == NTRUGEN_OK) {
        output_write(NULL, (bytes){(uint8_t *)made->text, made->size}, FILE_SECRET);
        return;
    }
    const char *cause = made->status == NTRUGEN_ERR_TOO_LARGE ? "F and G are beyond the limit of 64 bits"
                                                              : ntrugen_status_text(made->status);
    if (run->list.count == 1)
        fail(EXIT_INVALID, "%s: %s", run->name, cause);
    run->failures++;
    alert("%s, line %zu: pair %" PRIu64 ": %s", run->name, run->list.pairs[number].line, number + 1, cause);
    draft out = {{(uint8_t[FRAME_MAX]){0}, 0}, FRAME_MAX};
    if (run->json)
        draft_add(&out, "{\"error\":\"%s\"}\n", cause);
    else
        draft_add(&out, "\n\n");
    output_write(NULL, out.content, FILE_SECRET);
}

static void print_solutions(const arguments *args)
{
    static const option_id for_keys[] = {
        OPT_DEGREE,      OPT_FORMAT,        OPT_DIALECT,       OPT_OUT,     OPT_FORCE,
        OPT_PUBLIC_ONLY, OPT_ARGON2_MEMORY, OPT_ARGON2_PASSES, OPT_ENCRYPT, OPT_NEW_PASSPHRASE_FILE};
    for (size_t i = 0; i < COUNT_OF(for_keys); i++)
        option_needs(args, for_keys[i], false, "add --scheme to make a key");
    option_require(args, OPT_Q);
    plan run = {.name = input_name(args->operand[0]),
                .q = option_number(args, OPT_Q, 1, NTRUGEN_SOLVE64_MAX_Q, 0),
                .backend = args->backend,
                .json = option_given(args, OPT_JSON)};
    unsigned jobs = jobs_from_options(args);
    run.list = read_pairs(args, run.q);
    output_check(NULL, false, 0);
    for (const pair *p = run.list.pairs; p < run.list.pairs + run.list.count; p++) {
        size_t size = ntrugen_solve64_work_size(p->degree, run.q, public_bound(p));
        run.work_size = size > run.work_size ? size : run.work_size;
        run.most_degree = p->degree > run.most_degree ? p->degree : run.most_degree;
    }
    run.text_size = FRAME_MAX + 3 * run.most_degree * ENTRY_MAX;
    batch_run(&(batch){.count = run.list.count,
                       .jobs = jobs > 0 ? jobs : os_cpu_count(),
                       .item_size = sizeof(item) + run.text_size,
                       .scratch_size = 2 * run.most_degree * sizeof(int64_t) + run.work_size,
                       .make = solve_pair,
                       .deliver = print_pair,
                       .context = &run});
    if (run.failures > 0)
        fail(EXIT_INVALID, "%s: no solution for %zu of the %zu pairs", run.name, run.failures,
             run.list.count);
}

/* ---- A key ---- */

/* NTRUGEN_ERR_RANGE unless every entry fits a byte. */
static ntrugen_status make_key(ntrugen_key *key, const ntrugen_scheme *scheme, const pair *p,
                               const ntrugen_backend *backend)
{
    int8_t *f = allocate(p->degree), *g = allocate(p->degree);
    int32_t lost = 0;
    for (size_t i = 0; i < p->degree; i++) {
        f[i] = (int8_t)p->f[i];
        g[i] = (int8_t)p->g[i];
        lost |= (f[i] ^ p->f[i]) | (g[i] ^ p->g[i]);
    }
    size_t size = ntrugen_pair_work_size(scheme);
    return lost ? NTRUGEN_ERR_RANGE : ntrugen_key_from_pair(key, scheme, f, g, backend, allocate(size), size);
}

static void write_key(const arguments *args)
{
    option_needs(args, OPT_JSON, false, "for a key in JSON, give --format json");
    option_needs(args, OPT_JOBS, false, "--scheme takes one pair");
    const ntrugen_scheme *scheme = scheme_from_options(args, NULL);
    const char *scheme_name = ntrugen_scheme_name(scheme);
    uint64_t q = ntrugen_scheme_modulus(scheme);
    if (ntrugen_scheme_family(scheme) != NTRUGEN_FALCON)
        fail(EXIT_USAGE, "solve makes only Falcon keys: those of %s must come from their seeds", scheme_name);
    if (option_number(args, OPT_Q, 1, NTRUGEN_SOLVE64_MAX_Q, q) != q)
        fail(EXIT_USAGE, "%s has q = %" PRIu64 "; leave --q out", scheme_name, q);

    const char *name = input_name(args->operand[0]);
    pair_list list = read_pairs(args, q);
    if (list.count > 1)
        fail(EXIT_INVALID, "%s: has %zu pairs, and --scheme takes one", name, list.count);
    if (list.pairs->degree != ntrugen_scheme_degree(scheme))
        fail(EXIT_INVALID, "%s: f and g have %zu coefficients, and %s needs %zu", name, list.pairs->degree,
             scheme_name, ntrugen_scheme_degree(scheme));
    pair_output out = pair_output_open(args, scheme, DEFAULT_COSTS);
    ntrugen_key key;
    ntrugen_status status = make_key(&key, scheme, list.pairs, args->backend);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: gives no %s key: %s", name, scheme_name, ntrugen_status_text(status));
    pair_output_write(&out, &key);
}

void run_solve(const arguments *args)
{
    if (option_given(args, OPT_SCHEME))
        write_key(args);
    else
        print_solutions(args);
}
