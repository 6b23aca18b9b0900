/* A file without PEM's markers: a raw key or DER, as bytes or in hex or base64. */
#include "formats/containers/der.h"
#include "formats/containers/digits.h"
#include "formats/mistaken.h"
#include "formats/reader.h"
#include "formats/wire/raw.h"

/* bytes is the start of r->info.key.size bytes. DER goes first, because a certificate can have any size, and
 * some raw keys have no header. */
static ntrugen_status read_bytes(ng_reader *r, ntrugen_span bytes)
{
    ntrugen_key_info *info = &r->info.key;
    const ntrugen_key_info before = *info;
    ntrugen_status status;
    if (ng_der_states_size(bytes, info->size)) {
        info->format.container = NTRUGEN_DER;
        status = ng_read_der(r, bytes);
        if (status != NTRUGEN_ERR_DER || info->scheme != NULL)
            return status;
        *info = before;
    }
    status = bytes.size == info->size ? ng_raw_read(r->key, info, bytes, &r->options, r->work, r->work_size)
                                      : NTRUGEN_ERR_KEY_SIZE;
    if (status == NTRUGEN_OK || (info->scheme != NULL && !info->headerless))
        return status;

    ntrugen_status mistake = ng_mistaken_bytes(bytes);
    if (mistake != NTRUGEN_OK) {
        *info = before;
        return mistake;
    }
    ntrugen_span rest = bytes;
    if (info->scheme != NULL || !ntrugen_text_take(&rest, (const uint8_t[]){NG_DER_SEQUENCE}, 1))
        return status;
    info->format.container = NTRUGEN_DER;
    return ng_read_der(r, bytes);
}

/* Cuts off a line, and returns whether it has the look of a raw key. If so, *key describes that. */
static bool identify_line(ng_reader *r, ntrugen_span *text, ntrugen_key_info *key)
{
    *text = ntrugen_text_trimmed(*text);
    ntrugen_text_info line;
    return ng_digits_decode(r->buffers->wire, NTRUGEN_WIRE_MAX, &line, ntrugen_text_next_line(text)) ==
               NTRUGEN_OK &&
           ng_raw_identify(key, (ntrugen_span){r->buffers->wire, line.size});
}

/* Whether the first two lines each look like a key of one scheme. Any line of 16, 24 or 40 bytes looks like a
 * compact Hawk key, so such lines do not count where together they make something that we know. */
static bool is_batch(ng_reader *r, bool whole_is_known)
{
    ntrugen_key_info first = {0}, second = {0};
    ntrugen_span text = ntrugen_text_without_bom(r->file);
    if (!identify_line(r, &text, &first) || !identify_line(r, &text, &second) ||
        first.scheme != second.scheme)
        return false;
    return !whole_is_known || first.scheme->family != NTRUGEN_HAWK || first.format.kind != NTRUGEN_COMPACT;
}

static ntrugen_status read_text(ng_reader *r)
{
    r->info = (ntrugen_file_info){0};
    if (ntrugen_text_trimmed(ntrugen_text_without_bom(r->file)).size == 0)
        return NTRUGEN_ERR_EMPTY;
    ntrugen_text_info text;
    ntrugen_status status = ng_digits_decode(r->buffers->binary, NG_SEALED_MAX, &text, r->file);
    bool decoded = status == NTRUGEN_OK || status == NTRUGEN_ERR_OUTPUT_SIZE;
    ntrugen_status mistake = decoded ? NTRUGEN_OK : ng_mistaken_text(r->file);
    if (mistake != NTRUGEN_OK)
        return mistake;

    r->info.container = r->info.key.format.container = text.container;
    r->info.key.size = text.size;
    r->info.key.line = text.line;
    if (decoded)
        status = read_bytes(r, ng_binary_kept(r, text.size));

    /* A batch may add up to the size of another key, and to a valid one if that is compact. Lines of base64
     * that end in padding do not decode as one at all. */
    bool may_be_batch = status == NTRUGEN_OK ? r->info.key.format.kind == NTRUGEN_COMPACT
                                             : decoded || status == NTRUGEN_ERR_BASE64;
    bool is_der = r->info.key.format.container == NTRUGEN_DER && status != NTRUGEN_ERR_DER;
    if (!may_be_batch || !is_batch(r, r->info.key.scheme != NULL || is_der))
        return status;
    r->info.key = (ntrugen_key_info){.format.container = text.container, .size = text.size};
    return NTRUGEN_ERR_SEVERAL_KEYS;
}

/* Whether it starts with enough text to be no binary key: hex, say, with a stray character beyond ASCII. */
static bool starts_like_text(ntrugen_span file)
{
    return file.size > 16 && ng_text_is_ascii((ntrugen_span){file.data, 16});
}

ntrugen_status ng_read_bare(ng_reader *r)
{
    ntrugen_key_info raw = {0};
    bool is_raw = ng_raw_identify(&raw, r->file);
    /* A short private Falcon key can happen to look like text, and its header and its equation tell. A
     * compact Hawk key has neither, and any text of its size would pass for one. */
    bool is_checked = is_raw && raw.scheme->family == NTRUGEN_FALCON && !raw.headerless &&
                      raw.format.kind == NTRUGEN_PRIVATE;
    bool is_text = ng_text_is_ascii(r->file);
    if (is_text && !is_checked)
        return read_text(r);
    if (!is_checked && ng_text_is_utf16(r->file) && (!is_raw || raw.format.kind == NTRUGEN_COMPACT))
        return NTRUGEN_ERR_UTF16;
    if (!is_raw && starts_like_text(r->file))
        return read_text(r);

    r->info.key.size = r->file.size;
    ntrugen_status status = read_bytes(r, r->file);
    r->info.container = r->info.key.format.container;
    if (status != NTRUGEN_OK && is_text) {
        ntrugen_key_wipe(r->key);
        return read_text(r);
    }
    /* The comments of a seed file may be in any language. */
    if (status == NTRUGEN_ERR_KEY_SIZE && ng_mistaken_text(r->file) == NTRUGEN_ERR_IS_SEED)
        return NTRUGEN_ERR_IS_SEED;
    return status;
}
