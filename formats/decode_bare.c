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

/* Whether the first two lines each look like a key of one scheme, where all lines together are `whole`.
 *
 * Any line of 16, 24 or 40 bytes looks like a compact Hawk key, so such lines may be one key, wrapped. But a
 * few of Falcon's smallest keys are a batch, even where they add up to the size of a compact one. */
static bool is_batch(ng_reader *r, ntrugen_span whole, size_t whole_size)
{
    ntrugen_key_info one = {0}, first = {0}, second = {0};
    bool is_one = whole.size == whole_size && ng_raw_identify(&one, whole);
    if ((is_one && one.format.kind != NTRUGEN_COMPACT) || ng_der_states_size(whole, whole_size))
        return false;
    ntrugen_span text = ntrugen_text_without_bom(r->file);
    return identify_line(r, &text, &first) && identify_line(r, &text, &second) &&
           first.scheme == second.scheme && (!is_one || first.format.kind != NTRUGEN_COMPACT);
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
    /* Lines of base64 that each end in padding do not decode as one. */
    ntrugen_span bytes = ng_binary_kept(r, text.size);
    if ((decoded || status == NTRUGEN_ERR_BASE64) && is_batch(r, bytes, text.size))
        return NTRUGEN_ERR_SEVERAL_KEYS;
    r->info.key.line = text.line;
    return decoded ? read_bytes(r, bytes) : status;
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
