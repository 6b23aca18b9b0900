#include "cmd/keys/seed_text.h"

#include <stdio.h>
#include <string.h>

#include "cmd/keys/seed_comments.h"
#include "ntrugen/seed.h"

static ntrugen_status read_saved(seed *out, ntrugen_seed_info *info, const uint8_t *cipher_key)
{
    ntrugen_seed *saved = allocate(sizeof *saved);
    ntrugen_status status = ntrugen_seed_decode(saved, info, out->text.data, out->text.size, cipher_key);
    out->locked = status == NTRUGEN_ERR_ENCRYPTED;
    if (status != NTRUGEN_OK && !out->locked)
        return status;

    out->value = (bytes){saved->bytes, saved->size};
    out->notes = (seed_notes){.name = {saved->scheme, saved->rng, saved->index}, .has_rng = true};
    out->has_checksum = true;
    out->encrypted = info->encrypted;
    out->encoding = info->encrypted ? "pem" : "bech32m";
    if (info->encrypted) {
        out->kdf = info->sealed.kdf;
        out->notes.name.scheme = info->sealed.scheme;
        out->notes.fingerprint = fingerprint_from_bytes(info->sealed.fingerprint);
    }
    return NTRUGEN_OK;
}

ntrugen_status seed_open(void *locked, const uint8_t *cipher_key)
{
    ntrugen_seed_info info;
    return read_saved(locked, &info, cipher_key);
}

static _Noreturn void refuse_saved(const seed *given, ntrugen_status status, const ntrugen_seed_info *info,
                                   bool is_argument)
{
    char line[32] = "", column[40] = "";
    if (info->line > 0 && !is_argument)
        (void)snprintf(line, sizeof line, ", line %zu", info->line);
    if (info->column > 0)
        (void)snprintf(column, sizeof column, ", character %zu", info->column);
    fail(is_argument ? EXIT_USAGE : EXIT_INVALID, "%s%s%s: %s", given->source, line, column,
         ntrugen_status_text(status));
}

/* Where the first piece of the text ends, if it is in two pieces: at a gap that has more line breaks than any
 * other gap. Otherwise 0. The gaps are public, and the library finds them without a branch on a digit. */
static size_t end_of_first_piece(ntrugen_span text)
{
    size_t end = 0, widest = 0, equals = 0;
    for (size_t at = 0, breaks = 0, start = 0; at < text.size; at++) {
        if (ntrugen_text_trimmed((ntrugen_span){text.data + at, 1}).size == 0) {
            breaks += text.data[at] == '\n' || text.data[at] == '\r';
            continue;
        }
        size_t width = at > start ? 1 + breaks : 0;
        equals += width == widest;
        if (width > widest) {
            widest = width;
            equals = 0;
            end = start;
        }
        start = at + 1;
        breaks = 0;
    }
    return equals == 0 ? end : 0;
}

/* Where the first line ends that is shorter than the next, as the last line of a wrapped seed is. Otherwise
 * 0. */
static size_t end_of_short_line(ntrugen_span text)
{
    ntrugen_span rest = text, last = {0};
    while (rest.size > 0) {
        ntrugen_span line = ntrugen_text_next_line(&rest);
        if (last.size > 0 && last.size < line.size)
            return (size_t)(last.data - text.data) + last.size;
        last = line.size > 0 ? line : last;
    }
    return 0;
}

static bool has_seed_before(ntrugen_span text, size_t end)
{
    ntrugen_text_info first;
    return ntrugen_text_decode(allocate(NTRUGEN_SEED_MIN), NTRUGEN_SEED_MIN, &first, text.data, end) ==
               NTRUGEN_OK &&
           first.size == NTRUGEN_SEED_MIN;
}

/* Base64 of 32 or 64 random bytes never is, for its padding, and that of 48 once in 600,000. */
static bool is_all_letters(ntrugen_span text)
{
    unsigned all = 1;
    for (size_t i = 0; i < text.size; i++)
        all &= (unsigned)((text.data[i] | 0x20U) - 'a' < 26) | (unsigned)(text.data[i] <= ' ');
    return all;
}

static _Noreturn void refuse_bare(const seed *given, ntrugen_status status, size_t line, bool is_argument)
{
    if (is_argument)
        fail(EXIT_USAGE,
             "--seed takes hex, base64 or a seed line: %s; for a file use --seed-file, and for a passphrase "
             "`keygen --from-passphrase`. A wallet's words must first be turned into its seed, as that "
             "wallet does it",
             ntrugen_status_text(status));
    if (strstr((const char *)given->text.data, "-----BEGIN ") != NULL)
        fail(EXIT_INVALID, "%s is PEM, not a seed; `ntrugen convert` and `ntrugen pubkey` read keys",
             given->source);
    if (status == NTRUGEN_ERR_UTF16)
        fail(EXIT_INVALID, "%s: %s; or, if the seed is plain bytes, use --raw-seed-file", given->source,
             ntrugen_status_text(status));
    fail(EXIT_INVALID,
         "%s, line %zu: %s; a seed line starts with ntrugenseed1; if the seed is plain bytes, use "
         "--raw-seed-file",
         given->source, line, ntrugen_status_text(status));
}

static void read_bare(seed *out, bool is_argument)
{
    if (!is_argument)
        out->notes = seed_take_comments(out->text, out->source);
    ntrugen_text_info info;
    uint8_t *value = allocate(SEED_CAPACITY);
    ntrugen_status status = ntrugen_text_decode(value, SEED_CAPACITY, &info, out->text.data, out->text.size);
    /* The caller has the better message for a size. */
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_OUTPUT_SIZE)
        refuse_bare(out, status, info.line, is_argument);
    /* Plain bytes that start with # pass for a comment. */
    if (info.size == 0 && !is_argument)
        fail(EXIT_INVALID,
             "%s: no seed outside the comments; if the seed is plain bytes, use --raw-seed-file",
             out->source);
    out->value = (bytes){value, info.size};
    out->encoding = ntrugen_container_name(info.container);
    ntrugen_span text =
        ntrugen_text_trimmed(ntrugen_text_without_bom((ntrugen_span){out->text.data, out->text.size}));
    out->may_be_two = info.size == 2 * NTRUGEN_SEED_MIN && (has_seed_before(text, end_of_first_piece(text)) ||
                                                            has_seed_before(text, end_of_short_line(text)));
    out->may_be_words = info.container == NTRUGEN_BASE64 && is_all_letters(text);
}

seed seed_from_text(bytes text, const char *source, bool is_argument)
{
    seed given = {.source = source, .text = text};
    ntrugen_seed_info info;
    ntrugen_status status = read_saved(&given, &info, NULL);
    if (status == NTRUGEN_ERR_NOT_A_SEED)
        read_bare(&given, is_argument);
    else if (status != NTRUGEN_OK)
        refuse_saved(&given, status, &info, is_argument);
    return given;
}
