/* The calls from bytes to bytes. They only join other public calls, which see to constant time and the stack.
 */
#include "ntrugen/bytes.h"

#include "lib/base/bytes.h"
#include "lib/base/secret.h"

size_t ntrugen_bytes_work_size(void)
{
    return ntrugen_decode_work_size();
}

size_t ntrugen_bytes_capacity(void)
{
    return NTRUGEN_ENCODED_MAX;
}

typedef struct {
    ntrugen_format format;
    bool has_kind, has_container, has_dialect;
} request;

/* If the text starts with this word, and none of its sort has been seen, drops it. */
static bool take_word(const char **text, const char *word, bool *seen)
{
    const char *rest = *text;
    for (; *word != '\0' && *rest == *word; word++)
        rest++;
    if (*seen || *word != '\0' || (*rest != '\0' && *rest != ' '))
        return false;
    *text = rest;
    *seen = true;
    return true;
}

static bool take_any_word(request *out, const char **text)
{
    const char *name;
    for (ntrugen_kind kind = 0; (name = ntrugen_kind_name(kind)) != NULL; kind++) {
        if (take_word(text, name, &out->has_kind)) {
            out->format.kind = kind;
            return true;
        }
    }
    for (ntrugen_container container = 0; (name = ntrugen_container_name(container)) != NULL; container++) {
        if (take_word(text, name, &out->has_container)) {
            out->format.container = container;
            return true;
        }
    }
    for (ntrugen_dialect dialect = 0; (name = ntrugen_dialect_name(dialect)) != NULL; dialect++) {
        if (take_word(text, name, &out->has_dialect)) {
            out->format.dialect = dialect;
            return true;
        }
    }
    return false;
}

static bool parse_format(request *out, const char *text, ntrugen_kind usual)
{
    *out = (request){.format = {.kind = usual, .container = NTRUGEN_PEM}};
    while (text != NULL && *text != '\0') {
        if (*text == ' ')
            text++;
        else if (!take_any_word(out, &text))
            return false;
    }
    return true;
}

/* Returns the capacity, and leaves the size that an error should. */
static size_t take_capacity(size_t *size)
{
    size_t capacity = size != NULL ? *size : 0;
    if (size != NULL)
        *size = 0;
    return capacity;
}

ntrugen_status ntrugen_bytes_keygen(void *private_key, size_t *private_size, void *public_key,
                                    size_t *public_size, const char *format, const char *scheme,
                                    const uint8_t *seed, size_t seed_size, uint64_t index, void *work,
                                    size_t work_size)
{
    size_t private_capacity = take_capacity(private_size), public_capacity = take_capacity(public_size);
    request asked;
    if (private_size == NULL || public_size == NULL || scheme == NULL ||
        !parse_format(&asked, format, NTRUGEN_PRIVATE) || asked.format.kind == NTRUGEN_PUBLIC ||
        ng_overlap(private_key, private_capacity, public_key, public_capacity) ||
        ng_overlap(private_key, private_capacity, work, work_size) ||
        ng_overlap(public_key, public_capacity, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    const ntrugen_scheme *found = ntrugen_scheme_find(scheme);
    if (ntrugen_encoded_size(found, asked.format) == 0)
        return NTRUGEN_ERR_UNSUPPORTED;

    NG_SECRET_SCOPE(0);
    ntrugen_key key;
    ntrugen_options options = {.index = index};
    ntrugen_format of_public = {NTRUGEN_PUBLIC, asked.format.container, asked.format.dialect};
    /* The public key goes first, so that no error leaves the private one behind. */
    ntrugen_status status = ntrugen_keygen(&key, found, seed, seed_size, &options, work, work_size);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode(public_key, public_capacity, public_size, &key, of_public);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode(private_key, private_capacity, private_size, &key, asked.format);
    if (status != NTRUGEN_OK && *public_size != 0)
        ntrugen_wipe(public_key, take_capacity(public_size));
    ntrugen_key_wipe(&key);
    return status;
}

static ntrugen_status rewrite(void *out, size_t *size, const char *format, bool only_public, const void *data,
                              size_t data_size, void *work, size_t work_size)
{
    size_t capacity = take_capacity(size);
    request asked;
    if (size == NULL || !parse_format(&asked, format, NTRUGEN_PUBLIC) ||
        (only_public && asked.format.kind != NTRUGEN_PUBLIC) || ng_overlap(out, capacity, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    NG_SECRET_SCOPE(0);
    ntrugen_key key;
    ntrugen_key_info info;
    ntrugen_status status = ntrugen_decode(&key, &info, data, data_size, NULL, work, work_size);
    if (!only_public && !asked.has_kind)
        asked.format.kind = info.format.kind;
    if (status == NTRUGEN_OK)
        status = ntrugen_encode(out, capacity, size, &key, asked.format);
    ntrugen_key_wipe(&key);
    return status;
}

ntrugen_status ntrugen_bytes_public(void *out, size_t *size, const char *format, const void *key,
                                    size_t key_size, void *work, size_t work_size)
{
    return rewrite(out, size, format, true, key, key_size, work, work_size);
}

ntrugen_status ntrugen_bytes_convert(void *out, size_t *size, const char *format, const void *key,
                                     size_t key_size, void *work, size_t work_size)
{
    return rewrite(out, size, format, false, key, key_size, work, work_size);
}

ntrugen_status ntrugen_bytes_check(uint8_t *fingerprint, const void *key, size_t key_size, void *work,
                                   size_t work_size)
{
    NG_SECRET_SCOPE(0);
    ntrugen_key read;
    ntrugen_status status = ntrugen_decode(&read, NULL, key, key_size, NULL, work, work_size);
    if (status == NTRUGEN_OK && fingerprint != NULL)
        status = ntrugen_fingerprint(fingerprint, &read);
    ntrugen_key_wipe(&read);
    return status;
}
