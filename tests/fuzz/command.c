/* The text that the command itself parses: saved seeds, solve's pairs, and UTF-8. What is accepted must read
 * the same when it is written out again. */
#include <setjmp.h>

#include "cmd/io/report.h"
#include "cmd/io/utf8.h"
#include "cmd/keys/pair_file.h"
#include "cmd/keys/seed_text.h"
#include "cmd/keys/unicode.h"
#include "ntrugen/seed.h"
#include "ntrugen/solve.h"
#include "tests/fuzz/oracle.h"

#define BLOCKS_MAX 16

/* ---- In place of the command's own, which last as long as the process ---- */

static jmp_buf refusal;
static bool may_refuse;
static void *blocks[BLOCKS_MAX];
static size_t block_count;

void fail(exit_status status, const char *format, ...)
{
    (void)format;
    REQUIRE(may_refuse && (status == EXIT_INVALID || status == EXIT_USAGE));
    longjmp(refusal, 1);
}

void *allocate(size_t size)
{
    REQUIRE(block_count < BLOCKS_MAX);
    return blocks[block_count++] = calloc(size, 1);
}

/* ---- The properties. Each text has a zero byte after it. ---- */

static bytes copy_of(const void *text, size_t size)
{
    return (bytes){memcpy(allocate(size + 1), text, size), size};
}

static void require_same_seed(const seed *a, const seed *b)
{
    REQUIRE(a->value.size == b->value.size && memcmp(a->value.data, b->value.data, a->value.size) == 0);
    REQUIRE(a->notes.name.scheme == b->notes.name.scheme && a->notes.name.rng == b->notes.name.rng &&
            a->notes.name.index == b->notes.name.index);
}

static void saved_seed(bytes text)
{
    seed first = seed_from_text(text, "", false);
    key_name name = first.notes.name;
    if (first.locked || name.scheme == NULL || first.value.size < NTRUGEN_SEED_MIN ||
        first.value.size > NTRUGEN_SEED_MAX)
        return;
    may_refuse = false;
    ntrugen_seed saved = {
        .scheme = name.scheme, .rng = name.rng, .index = name.index, .size = first.value.size};
    memcpy(saved.bytes, first.value.data, saved.size);
    char line[NTRUGEN_SEED_LINE_MAX];
    size_t size;
    REQUIRE(ntrugen_seed_encode(line, sizeof line, &size, &saved) == NTRUGEN_OK);
    seed second = seed_from_text(copy_of(line, size), "", true);
    require_same_seed(&first, &second);
}

/* What --seed takes must mean the same in a file. */
static void seed_argument(bytes text)
{
    bytes in_file = copy_of(text.data, text.size);
    seed first = seed_from_text(text, "", true);
    if (first.value.size == 0 || first.value.size > SEED_CAPACITY)
        return;
    may_refuse = false;
    seed second = seed_from_text(in_file, "", false);
    require_same_seed(&first, &second);
    REQUIRE(first.may_be_two == second.may_be_two);
}

/* What is read is within the limits, and reads the same once it is written as JSON with g first. */
static void pairs(bytes text)
{
    pair_list first = pair_file_read(text, "", 12289);
    may_refuse = false;
    /* An entry took two bytes at least, and a pair four entries. */
    char *again = allocate(16 * (text.size + 1));
    size_t size = 0;
    for (const pair *p = first.pairs; p < first.pairs + first.count; p++) {
        REQUIRE(ntrugen_solve64_work_size(p->degree, 1, 1) > 0);
        for (size_t i = 0, n = p->degree; i < 2 * n; i++) {
            int32_t entry = i < n ? p->g[i] : p->f[i - n];
            REQUIRE(abs(entry) <= NTRUGEN_SOLVE64_MAX_COEFFICIENT);
            size += (size_t)sprintf(again + size, "%s%d%s",
                                    i == 0   ? "{\"g\":["
                                    : i == n ? "],\"f\":["
                                             : ",",
                                    entry, i + 1 < 2 * n ? "" : "]}");
        }
    }
    pair_list second = pair_file_read((bytes){(uint8_t *)again, size}, "", 12289);
    REQUIRE(second.count == first.count);
    for (const pair *p = first.pairs, *r = second.pairs; p < first.pairs + first.count; p++, r++)
        REQUIRE(p->degree == r->degree && memcmp(p->f, r->f, p->degree * sizeof *p->f) == 0 &&
                memcmp(p->g, r->g, p->degree * sizeof *p->g) == 0);
}

/* Whatever the bytes were, what is shown of them is UTF-8 without a control character. */
static void require_harmless(const char *shown)
{
    REQUIRE(text_objection((const uint8_t *)shown, strlen(shown)) == NULL);
    for (const uint8_t *c = (const uint8_t *)shown; *c != '\0'; c++)
        REQUIRE(*c >= ' ' && *c != 0x7F && !(c[0] == 0xC2 && c[1] < 0xA0));
}

static void users_text(bytes text)
{
    if (text_objection(text.data, text.size) == NULL)
        (void)text_doubt(text.data, text.size);
    char *shown = allocate(ESCAPE_GROWTH * text.size + 1);
    escape_unprintable(shown, (const char *)text.data, "");
    require_harmless(shown);
    require_harmless(shell_quote((const char *)text.data));
}

/* The normal form is UTF-8 and its own normal form, and normalizing a part first changes nothing. */
static void normal_form(bytes text)
{
    const char *objection = text_objection(text.data, text.size);
    if (text.size > 1024 || (objection != NULL && strstr(objection, "UTF-8") != NULL))
        return;
    size_t half = text.size / 2;
    while ((text.data[half] & 0xC0) == 0x80)
        half--;
    bytes whole, part, again;
    bool assigned = text_normalize(&whole, text);
    REQUIRE(text_normalize(&again, whole) == assigned && strcmp((char *)again.data, (char *)whole.data) == 0);
    text_normalize(&part, (bytes){text.data, half});
    bytes joined = {allocate(part.size + text.size + 1), part.size + text.size - half};
    memcpy(joined.data, part.data, part.size);
    memcpy(joined.data + part.size, text.data + half, text.size - half);
    REQUIRE(text_normalize(&again, joined) == assigned &&
            strcmp((char *)again.data, (char *)whole.data) == 0);
}

static void run(void (*property)(bytes), const uint8_t *data, size_t size)
{
    may_refuse = true;
    if (setjmp(refusal) == 0)
        property(copy_of(data, size));
    while (block_count > 0)
        free(blocks[--block_count]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    run(saved_seed, data, size);
    run(seed_argument, data, size);
    run(pairs, data, size);
    run(users_text, data, size);
    run(normal_form, data, size);
    return 0;
}
