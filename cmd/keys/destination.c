#include "cmd/keys/destination.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/keys/neighbour.h"

#define PLACEHOLDER "{index}"
#define INDEX_DIGITS 20
/* A longer batch finds a name that is taken when it gets there. */
#define NAMES_CHECKED_FIRST 4096
/* What a pipe holds. */
#define BUFFER_SIZE 65536

static void name_files(const destination *to, uint64_t index)
{
    const char *rest = to->pattern;
    char *end = to->private_path;
    for (const char *found; (found = strstr(rest, PLACEHOLDER)) != NULL; rest = found + strlen(PLACEHOLDER)) {
        memcpy(end, rest, (size_t)(found - rest));
        end += found - rest;
        end += snprintf(end, INDEX_DIGITS + 1, "%" PRIu64, index);
    }
    stpcpy(end, rest);
    stpcpy(stpcpy(to->public_path, to->private_path), ".pub");
}

static void check_file(const destination *to, const char *path, unsigned more_flags, const char *seed_path)
{
    if (seed_path != NULL && target_is_same(path, seed_path))
        fail(EXIT_USAGE, "%s would hold both the seed and a key; give --save-seed another name", path);
    target_check(path, to->flags | more_flags);
}

/* The name of the private key is the key's, even if only the public key is written. */
static void check_neighbour(const destination *to, const fingerprint *print)
{
    neighbour found = neighbour_of(to->private_path, print);
    /* An input or the saved seed may have that name, and is where this key comes from. */
    if (found == NEIGHBOUR_OTHER_KEY || (found == NEIGHBOUR_UNKNOWN && !input_is_at(to->private_path)))
        neighbour_refuse(to->private_path, found);
}

static void open_files(destination *to, bool encrypt, const char *seed_path, const char *known_public)
{
    if (to->count > 1 && strstr(to->pattern, PLACEHOLDER) == NULL)
        fail(EXIT_USAGE, "for more than one key, --out needs {index} in the name, as in --out 'key-{index}'");
    if (to->pattern[directory_size(to->pattern)] == '\0')
        fail(EXIT_SYSTEM, "%s names a directory; --out takes a file in it", to->pattern);

    /* An index is less than three times as long as its placeholder. */
    size_t capacity = 3 * strlen(to->pattern) + sizeof ".pub";
    to->private_path = allocate(capacity);
    to->public_path = allocate(capacity);
    char *previous = allocate(capacity);
    for (uint64_t i = 0; i < to->count && i < NAMES_CHECKED_FIRST; i++) {
        stpcpy(previous, to->private_path);
        name_files(to, to->first_index + i);
        if (target_is_same(previous, to->private_path))
            fail(EXIT_USAGE, "%s and %s are one file; put {index} in the file's own name", previous,
                 to->private_path);
        if (to->takes_private)
            check_file(to, to->private_path, encrypt ? FILE_LEAVE_NO_COPY : 0, seed_path);
        else if (seed_path != NULL)
            check_neighbour(to, &(fingerprint){0}); /* No file has the key of a fresh seed. */
        to->keeps_public = to->takes_private && !is_standard_stream(known_public) &&
                           target_is_same(to->public_path, known_public);
        if (!to->keeps_public)
            check_file(to, to->public_path, 0, seed_path);
    }
    to->reports_each = to->count <= PAIRS_PER_GROUP;
    if (to->reports_each)
        to->fingerprints = allocate((size_t)to->count * sizeof *to->fingerprints);
}

static void open_standard_output(destination *to, const key_style *style, const char *seed_path)
{
    if (to->count > 1 && style_is_binary(style))
        fail(EXIT_USAGE, "a batch in raw or der needs --out, as in --out 'key-{index}'; or use --format hex");
    if (seed_path != NULL && is_standard_stream(seed_path))
        fail(EXIT_USAGE, "standard output would hold both the seed and a key; add --out FILE");
    output_check(NULL, style_is_binary(style), 0);
    to->takes_public = !to->takes_private || style->format.container == NTRUGEN_PEM;
    if (to->count > 1) {
        to->buffer.data = allocate(BUFFER_SIZE);
        to->shows_progress = !os_is_terminal(os_standard(OS_OUTPUT));
    }
}

destination destination_open(const arguments *args, const key_style *style, uint64_t first_index,
                             uint64_t count)
{
    const char *out = args->value[OPT_OUT], *seed_path = args->value[OPT_SAVE_SEED];
    destination to = {.takes_private = style->format.kind != NTRUGEN_PUBLIC,
                      .takes_public = true,
                      .pattern = is_standard_stream(out) ? NULL : out,
                      .flags = force_flag(args),
                      .first_index = first_index,
                      .count = count,
                      .shows_progress = true};
    if (to.pattern != NULL)
        open_files(&to, style->encrypt, seed_path, args->value[OPT_PUBLIC]);
    else
        open_standard_output(&to, style, seed_path);
    if (seed_path != NULL)
        output_check(seed_path, false, FILE_NEVER_REPLACE);
    return to;
}

size_t destination_key_capacity(const ntrugen_scheme *scheme)
{
    return 2 * style_capacity(scheme);
}

ntrugen_status destination_encode(written_key *out, uint8_t *text, const destination *to,
                                  const key_style *style, const ntrugen_key *key,
                                  const ntrugen_options *origin)
{
    ntrugen_status status = NTRUGEN_OK;
    out->private_part = (bytes){text, 0};
    if (to->takes_private)
        status = style_write(&out->private_part, style, key, origin);
    out->public_part = (bytes){text + out->private_part.size, 0};
    key_style public_style = style_of_public(style);
    if (status == NTRUGEN_OK && to->takes_public)
        status = style_write(&out->public_part, &public_style, key, origin);

    if (status == NTRUGEN_OK && to->pattern != NULL && (to->reports_each || !to->takes_private)) {
        uint8_t digest[NTRUGEN_FINGERPRINT_SIZE] = {0};
        status = ntrugen_fingerprint(digest, key);
        out->fingerprint = fingerprint_from_bytes(digest);
    }
    return status;
}

static void report_files(const destination *to)
{
    for (uint64_t i = to->delivered; to->reports_each && i < to->taken; i++) {
        name_files(to, to->first_index + i);
        note("wrote %s%s%s, fingerprint %s", to->takes_private ? to->private_path : "",
             !to->takes_private ? ""
             : to->keeps_public ? " beside "
                                : " and ",
             to->public_path, to->fingerprints[i].hex);
    }
    if (!to->reports_each && to->taken == to->count)
        note("wrote %" PRIu64 " %s as %s%s, for the indexes %" PRIu64 " to %" PRIu64, to->count,
             to->takes_private ? "pairs" : "public keys", to->pattern, to->takes_private ? "[.pub]" : ".pub",
             to->first_index, to->first_index + (to->count - 1));
}

void destination_flush(destination *to)
{
    if (to->pattern != NULL) {
        files_commit();
        report_files(to);
    } else {
        output_write(NULL, to->buffer, 0);
        to->buffer.size = 0;
    }
    to->delivered = to->taken;
    if (to->delivered == to->count) {
        progress_clear();
        return;
    }
    report_next_index(to->first_index + to->delivered);
    if (to->shows_progress)
        progress_show(to->delivered, to->count);
}

/* Each of these two returns whether it is time to deliver. */
static bool stage_files(destination *to, const written_key *key)
{
    name_files(to, to->first_index + to->taken);
    if (to->takes_private)
        files_stage(to->private_path, key->private_part, to->flags | FILE_SECRET);
    else
        check_neighbour(to, &key->fingerprint);
    if (!to->keeps_public)
        files_stage(to->public_path, key->public_part,
                    to->flags | (to->takes_private ? FILE_PUBLIC_OF_LAST : 0));
    if (to->reports_each)
        to->fingerprints[to->taken] = key->fingerprint;
    return to->taken + 1 - to->delivered == PAIRS_PER_GROUP;
}

static bool gather_output(destination *to, const written_key *key)
{
    size_t size = key->private_part.size + key->public_part.size;
    /* The first key goes out at once, so a single key needs no buffer and a bad output shows early. */
    if (to->taken == 0) {
        output_write(NULL, (bytes){key->private_part.data, size}, to->takes_private ? FILE_SECRET : 0);
        return true;
    }
    if (size > BUFFER_SIZE - to->buffer.size)
        destination_flush(to);
    memcpy(to->buffer.data + to->buffer.size, key->private_part.data, size);
    to->buffer.size += size;
    return false;
}

void destination_take(destination *to, const written_key *key)
{
    if (to->taken == 0 && to->count > 1)
        report_next_index(to->first_index);
    bool due = to->pattern != NULL ? stage_files(to, key) : gather_output(to, key);
    if (++to->taken == to->count || due)
        destination_flush(to);
}

void destination_write(destination *to, const key_style *style, const ntrugen_key *key)
{
    written_key written;
    ntrugen_status status =
        destination_encode(&written, allocate(destination_key_capacity(key->scheme)), to, style, key, NULL);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "cannot write the key: %s", ntrugen_status_text(status));
    destination_take(to, &written);
}

void destination_finish(destination *to)
{
    to->count = to->taken;
    destination_flush(to);
}
