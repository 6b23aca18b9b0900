/* A file without PEM's markers. It is hex if it is all printable; otherwise a raw key if one has its size and
 * header; and otherwise DER. */
#include "formats/containers/der.h"
#include "formats/containers/hex.h"
#include "formats/reader.h"
#include "formats/wire/dialects.h"

static bool identify_line(ng_reader *r, ng_span *text, ntrugen_key_info *info)
{
    *text = ng_text_trimmed(*text);
    ng_span line = ng_text_next_line(text);
    ng_span bytes = {r->buffers->wire, 0};
    return ng_hex_decode(r->buffers->wire, NTRUGEN_WIRE_MAX, &bytes.size, line.data, line.size, NULL) ==
               NTRUGEN_OK &&
           ng_raw_identify(info, bytes) == NTRUGEN_OK;
}

/* Whether each of the first two lines has the look of a key of one scheme. If so, *line describes them. */
static bool starts_like_batch(ng_reader *r, ntrugen_key_info *line)
{
    ng_span text = ng_text_without_bom(r->file);
    ntrugen_key_info next = {0};
    return identify_line(r, &text, line) && identify_line(r, &text, &next) && line->scheme == next.scheme;
}

static ntrugen_status read_hex(ng_reader *r)
{
    ng_span bytes = {r->buffers->binary, 0};
    r->info.format.container = NTRUGEN_HEX;
    ntrugen_status status = ng_hex_decode(r->buffers->binary, NG_SEALED_MAX, &bytes.size, r->file.data,
                                          r->file.size, &r->info.line);
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_OUTPUT_SIZE)
        return status;
    r->info.size = bytes.size;
    status = status == NTRUGEN_OK ? ng_raw_identify(&r->info, bytes) : NTRUGEN_ERR_KEY_SIZE;

    /* Any line of 16, 24 or 40 bytes looks like a compact Hawk key, so such lines may be one key, wrapped.
     * But a few of Falcon's smallest keys are a batch, even where they add up to the size of a compact one.
     */
    ntrugen_key_info line = {0};
    bool compact = status == NTRUGEN_OK && r->info.format.kind == NTRUGEN_COMPACT;
    if ((status != NTRUGEN_OK || compact) && starts_like_batch(r, &line) &&
        (status != NTRUGEN_OK || line.format.kind != NTRUGEN_COMPACT))
        return NTRUGEN_ERR_SEVERAL_KEYS;
    return status == NTRUGEN_OK ? ng_raw_read(r->key, &r->info, bytes, &r->options, r->work, r->work_size)
                                : status;
}

static ntrugen_status read_text(ng_reader *r)
{
    ng_span text = ng_text_trimmed(ng_text_without_bom(r->file));
    if (text.size == 0)
        return NTRUGEN_ERR_EMPTY;
    if (NG_TEXT_TAKE(&text, "{"))
        return NTRUGEN_ERR_JSON;
    return read_hex(r);
}

/* Whether it starts with enough text to be no binary key: hex, say, with a stray character beyond ASCII. */
static bool starts_like_text(ng_span file)
{
    return file.size > 16 && ng_text_is_ascii((ng_span){file.data, 16});
}

ntrugen_status ng_read_bare(ng_reader *r)
{
    ntrugen_key_info raw = {.size = r->file.size};
    ntrugen_status status = ng_raw_identify(&raw, r->file);
    /* A header vouches for a short binary key that happens to be printable. Compact Hawk keys have none, and
     * any text of their size would pass for one. */
    bool vouched = status == NTRUGEN_OK && raw.scheme->family == NTRUGEN_FALCON && !raw.headerless &&
                   raw.format.kind == NTRUGEN_PRIVATE;
    if (!vouched && ng_text_is_ascii(r->file))
        return read_text(r);
    if (!vouched && ng_text_is_utf16(r->file) && (status != NTRUGEN_OK || raw.format.kind == NTRUGEN_COMPACT))
        return NTRUGEN_ERR_UTF16;
    if (status == NTRUGEN_OK) {
        r->info = raw;
        return ng_raw_read(r->key, &r->info, r->file, &r->options, r->work, r->work_size);
    }
    if (starts_like_text(r->file))
        return read_text(r);
    r->info.size = r->file.size;
    ng_span rest = r->file;
    if (!ng_text_take(&rest, (const uint8_t[]){NG_DER_SEQUENCE}, 1))
        return status;
    r->info.format.container = NTRUGEN_DER;
    return ng_read_der(r, r->file);
}
