#include "formats/containers/pem.h"

#include "formats/containers/base64.h"
#include "lib/base/bytes.h"

#define BEGIN "-----BEGIN "
#define END "-----END "
#define DASHES "-----"

/* Every label but those of wire keys. */
static const struct {
    const char *text;
    ng_pem_label label;
} LABELS[] = {
    {"PRIVATE KEY", {NG_PEM_DER, NTRUGEN_PRIVATE, NULL}},
    {"PUBLIC KEY", {NG_PEM_DER, NTRUGEN_PUBLIC, NULL}},
    {"NTRUGEN ENCRYPTED PRIVATE KEY", {NG_PEM_SEALED, NTRUGEN_PRIVATE, NULL}},
    {"NTRUGEN ENCRYPTED SEED", {NG_PEM_SEALED_SEED, NTRUGEN_PRIVATE, NULL}},
    {"CERTIFICATE", {NG_PEM_CERTIFICATE, NTRUGEN_PUBLIC, NULL}},
    {"CERTIFICATE REQUEST", {NG_PEM_REQUEST, NTRUGEN_PUBLIC, NULL}},
    {"NEW CERTIFICATE REQUEST", {NG_PEM_NEW_REQUEST, NTRUGEN_PUBLIC, NULL}},
    {"ENCRYPTED PRIVATE KEY", {NG_PEM_ENCRYPTED_PKCS8, NTRUGEN_PRIVATE, NULL}},
    {"OPENSSH PRIVATE KEY", {NG_PEM_SSH, NTRUGEN_PRIVATE, NULL}},
};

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
    if (label.content == NG_PEM_WIRE) {
        append_in_capitals(&m, "NTRUGEN ");
        append_in_capitals(&m, ntrugen_scheme_name(label.scheme));
        append_in_capitals(&m, label.kind == NTRUGEN_COMPACT ? " COMPACT" : "");
        append_in_capitals(&m, label.kind == NTRUGEN_PUBLIC ? " PUBLIC KEY" : " PRIVATE KEY");
    }
    for (size_t i = 0; i < NG_COUNT(LABELS); i++)
        if (LABELS[i].label.content == label.content && LABELS[i].label.kind == label.kind)
            append_in_capitals(&m, LABELS[i].text);
    append_in_capitals(&m, DASHES);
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

static bool take_marker(ntrugen_span *text, const char *opening, ng_pem_label label)
{
    marker m = marker_of(opening, label);
    return ntrugen_text_take(text, m.text, m.size);
}

/* Takes the rest of a BEGIN marker off the text, if we know its label. */
static ng_pem_label take_label(ntrugen_span *text)
{
    for (size_t i = 0; i < NG_COUNT(LABELS); i++)
        if (take_marker(text, "", LABELS[i].label))
            return LABELS[i].label;
    ng_pem_label label = {.content = NG_PEM_WIRE};
    ntrugen_span ours = *text;
    bool is_ours = NG_TEXT_TAKE(&ours, "NTRUGEN ");
    for (size_t i = 0; is_ours && (label.scheme = ntrugen_scheme_at(i)) != NULL; i++)
        for (label.kind = NTRUGEN_PUBLIC; label.kind <= NTRUGEN_COMPACT; label.kind++)
            if (ntrugen_wire_size(label.scheme, label.kind) != 0 && take_marker(text, "", label))
                return label;
    return (ng_pem_label){.content = NG_PEM_OTHER};
}

bool ng_pem_next(ng_pem_block *block, ntrugen_span *text)
{
    for (; text->size >= 8; *text = ng_span_after(*text, 1)) {
        block->start = text->data;
        /* Public: only whether all eight bytes are those of the marker. */
        if (!ct_reveal(ct_nonzero64(ng_load64(text->data) ^ ng_load64(BEGIN))) && NG_TEXT_TAKE(text, BEGIN)) {
            block->label = take_label(text);
            block->text = *text;
            return true;
        }
    }
    return false;
}

/* Takes one of the marks that quoting adds: a mail's >, a string's quotation mark or escaped line ending, or
 * any other backslash, such as JSON may put before a slash. One that stands in place of a digit leaves the
 * digits short of a whole group, so it is still an error. */
static bool skip_quoting(ntrugen_span *text)
{
    return NG_TEXT_TAKE(text, ">") || NG_TEXT_TAKE(text, "\"") || NG_TEXT_TAKE(text, "\\n") ||
           NG_TEXT_TAKE(text, "\\r") || NG_TEXT_TAKE(text, "\\");
}

ntrugen_status ng_pem_unwrap(uint8_t *out, size_t capacity, size_t *size, ng_pem_block *block)
{
    bool whole = ng_base64_decode(out, capacity, size, &block->text, skip_quoting);
    ntrugen_span rest = block->text;
    if (!take_marker(&rest, END, block->label))
        return rest.size == 0 || NG_TEXT_TAKE(&rest, "--") ? NTRUGEN_ERR_PEM_END : NTRUGEN_ERR_BASE64;
    if (!whole)
        return NTRUGEN_ERR_BASE64;
    block->text = rest;
    return NTRUGEN_OK;
}
