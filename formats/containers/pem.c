#include "formats/containers/pem.h"

#include "formats/containers/base64.h"
#include "lib/base/bytes.h"
#include "lib/ntrugen/schemes/scheme.h"

#define BEGIN "-----BEGIN "
#define END "-----END "
#define DASHES "-----"

/* The longest is that of "-----BEGIN NTRUGEN BAT-769-1024 COMPACT PRIVATE KEY-----". */
typedef struct {
    uint8_t text[64];
    size_t size;
} marker;

static void append_in_capitals(marker *m, const char *text)
{
    for (; *text != '\0'; text++)
        m->text[m->size++] = (uint8_t)(*text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text);
}

static marker marker_of(const char *opening, ng_pem_label label)
{
    marker m = {.size = 0};
    append_in_capitals(&m, opening);
    if (label.content != NG_PEM_DER) {
        append_in_capitals(&m, "NTRUGEN ");
        append_in_capitals(&m, label.content == NG_PEM_WIRE ? label.scheme->name : "ENCRYPTED");
        append_in_capitals(&m,
                           label.content == NG_PEM_WIRE && label.kind == NTRUGEN_COMPACT ? " COMPACT " : " ");
    }
    append_in_capitals(&m, label.kind == NTRUGEN_PUBLIC ? "PUBLIC KEY" DASHES : "PRIVATE KEY" DASHES);
    return m;
}

size_t ng_pem_size(ng_pem_label label, size_t size)
{
    return sizeof BEGIN + sizeof END + 2 * marker_of("", label).size + ng_base64_size(size);
}

/* Returns the end of the line. */
static uint8_t *put_marker(uint8_t *out, const char *opening, ng_pem_label label)
{
    marker m = marker_of(opening, label);
    ng_copy(out, m.text, m.size);
    out[m.size] = '\n';
    return out + m.size + 1;
}

void ng_pem_wrap(uint8_t *out, ng_pem_label label, size_t size)
{
    const uint8_t *contents = out + ng_pem_size(label, size) - size;
    out = put_marker(out, BEGIN, label);
    out = ng_base64_encode(out, contents, size);
    put_marker(out, END, label);
}

static bool take_marker(ng_span *text, const char *opening, ng_pem_label label)
{
    marker m = marker_of(opening, label);
    return ng_text_take(text, m.text, m.size);
}

/* Takes the rest of a BEGIN marker off the text, if its label is that of a key. */
static bool take_label(ng_span *text, ng_pem_label *label)
{
    static const ng_pem_label FIXED[] = {{NG_PEM_DER, NTRUGEN_PRIVATE, NULL},
                                         {NG_PEM_DER, NTRUGEN_PUBLIC, NULL},
                                         {NG_PEM_SEALED, NTRUGEN_PRIVATE, NULL}};
    for (size_t i = 0; i < NG_COUNT(FIXED); i++) {
        *label = FIXED[i];
        if (take_marker(text, "", *label))
            return true;
    }
    ng_span ours = *text;
    if (!NG_TEXT_TAKE(&ours, "NTRUGEN "))
        return false;
    label->content = NG_PEM_WIRE;
    for (size_t i = 0; (label->scheme = ntrugen_scheme_at(i)) != NULL; i++)
        for (label->kind = NTRUGEN_PUBLIC; label->kind <= NTRUGEN_COMPACT; label->kind++)
            if (ntrugen_wire_size(label->scheme, label->kind) != 0 && take_marker(text, "", *label))
                return true;
    return false;
}

/* Drops the text up to and including the start of the next BEGIN marker. */
static bool skip_to_label(ng_span *text)
{
    for (; text->size >= 8; *text = ng_span_after(*text, 1)) {
        /* Public: only whether all eight bytes are those of the marker. */
        if (!ct_reveal(ct_nonzero64(ng_load64(text->data) ^ ng_load64(BEGIN))) && NG_TEXT_TAKE(text, BEGIN))
            return true;
    }
    return false;
}

ntrugen_status ng_pem_find(ng_pem_block *private_block, ng_pem_block *public_block, ng_span text)
{
    ntrugen_status if_none = NTRUGEN_ERR_NOT_A_KEY;
    *private_block = *public_block = (ng_pem_block){0};
    while (skip_to_label(&text)) {
        ng_pem_label label;
        if (take_label(&text, &label)) {
            ng_pem_block *block = label.kind == NTRUGEN_PUBLIC ? public_block : private_block;
            if (block->text.data != NULL)
                return NTRUGEN_ERR_SEVERAL_KEYS;
            *block = (ng_pem_block){label, text};
        } else if (NG_TEXT_TAKE(&text, "ENCRYPTED PRIVATE KEY" DASHES)) {
            if_none = NTRUGEN_ERR_PKCS8_ENCRYPTED;
        } else if (if_none == NTRUGEN_ERR_NOT_A_KEY) {
            if_none = NTRUGEN_ERR_PEM_LABEL;
        }
    }
    return private_block->text.data != NULL || public_block->text.data != NULL ? NTRUGEN_OK : if_none;
}

ntrugen_status ng_pem_unwrap(uint8_t *out, size_t capacity, size_t *size, ng_pem_block *block)
{
    bool whole = ng_base64_decode(out, capacity, size, &block->text);
    ng_span rest = block->text;
    if (take_marker(&rest, END, block->label))
        return whole ? NTRUGEN_OK : NTRUGEN_ERR_BASE64;
    return rest.size == 0 || NG_TEXT_TAKE(&rest, "--") ? NTRUGEN_ERR_PEM_END : NTRUGEN_ERR_BASE64;
}
