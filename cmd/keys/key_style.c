#include "cmd/keys/key_style.h"

#include "cmd/io/report.h"
#include "cmd/io/target.h"
#include "cmd/keys/key_json.h"

/* More than PEM's labels and the headers inside them. */
#define FRAME_MAX 512
_Static_assert(JSON_FRAME_MAX <= FRAME_MAX, "JSON fits too");

static bool is_bare(ntrugen_format format)
{
    return format.container != NTRUGEN_PEM && format.container != NTRUGEN_DER;
}

key_style style_from_options(const arguments *args)
{
    key_style style = {.json = option_is(args, OPT_FORMAT, "json")};
    style.format.container = style.json ? NTRUGEN_RAW : NTRUGEN_PEM;
    for (ntrugen_container each = 0; ntrugen_container_name(each) != NULL; each++)
        if (option_is(args, OPT_FORMAT, ntrugen_container_name(each)))
            style.format.container = each;
    for (ntrugen_dialect each = 0; ntrugen_dialect_name(each) != NULL; each++)
        if (option_is(args, OPT_DIALECT, ntrugen_dialect_name(each)))
            style.format.dialect = each;
    /* OpenSSL's bare keys are the round-3 bytes. This is how to ask for those from another dialect. */
    if (style.format.dialect == NTRUGEN_DIALECT_OPENSSL && is_bare(style.format))
        style.format.dialect = NTRUGEN_DIALECT_DEFAULT;
    option_needs(args, OPT_DIALECT, !style.json, "json always has the round-3 bytes; use another --format");
    options_exclude(args, OPT_COMPACT, OPT_FULL);

    style.encrypt = option_given(args, OPT_ENCRYPT) || option_given(args, OPT_NEW_PASSPHRASE_FILE);
    if (style.encrypt && style.format.container != NTRUGEN_PEM && !option_given(args, OPT_PUBLIC_ONLY))
        fail(EXIT_USAGE, "only --format pem can be encrypted");
    return style;
}

static ntrugen_kind choose_kind(const arguments *args, const ntrugen_scheme *scheme, ntrugen_kind usual)
{
    static const char none_written[] = "it is for a private key, and none is written";
    bool has_secret = usual != NTRUGEN_PUBLIC || option_given(args, OPT_SAVE_SEED);
    option_needs(args, OPT_COMPACT, usual != NTRUGEN_PUBLIC, none_written);
    option_needs(args, OPT_FULL, usual != NTRUGEN_PUBLIC, none_written);
    option_needs(args, OPT_ENCRYPT, has_secret, none_written);
    option_needs(args, OPT_NEW_PASSPHRASE_FILE, has_secret, none_written);

    if (!option_given(args, OPT_COMPACT))
        return option_given(args, OPT_FULL) ? NTRUGEN_PRIVATE : usual;
    if (ntrugen_wire_size(scheme, NTRUGEN_COMPACT) == 0)
        fail(EXIT_USAGE,
             "%s has no compact form; --compact is for Hawk and BAT, and a seed from "
             "`keygen --save-seed` is the small backup of any key",
             ntrugen_scheme_name(scheme));
    return NTRUGEN_COMPACT;
}

static void check_dialect(ntrugen_format format, const ntrugen_scheme *scheme)
{
    ntrugen_format openssl = {NTRUGEN_PUBLIC, NTRUGEN_PEM, NTRUGEN_DIALECT_OPENSSL};
    if (ntrugen_encoded_size(scheme, openssl) == 0)
        fail(EXIT_USAGE, "--dialect is for falcon-512 and falcon-1024; %s has one form",
             ntrugen_scheme_name(scheme));
    if (ntrugen_encoded_size(scheme, format) == 0)
        fail(EXIT_USAGE, "--dialect %s needs --format %s", ntrugen_dialect_name(format.dialect),
             is_bare(format) ? "pem or der" : "raw or hex, or base64");
}

void style_fit(key_style *style, const arguments *args, const ntrugen_scheme *scheme, ntrugen_format usual)
{
    ntrugen_format *format = &style->format;
    format->kind = choose_kind(args, scheme, usual.kind);
    if (option_given(args, OPT_DIALECT)) {
        check_dialect(*format, scheme);
    } else if (!style->json) {
        format->dialect = usual.dialect;
        if (ntrugen_encoded_size(scheme, *format) == 0)
            format->dialect = NTRUGEN_DIALECT_DEFAULT;
    }
    if (ntrugen_encoded_size(scheme, *format) == 0)
        fail(EXIT_USAGE, "a %s%s key has no der form; use --format pem or raw%s",
             format->kind == NTRUGEN_COMPACT ? "compact " : "", ntrugen_scheme_name(scheme),
             ntrugen_scheme_family(scheme) == NTRUGEN_HAWK ? ", or --full" : "");
}

bool style_is_binary(const key_style *style)
{
    return !style->json && (style->format.container == NTRUGEN_RAW || style->format.container == NTRUGEN_DER);
}

key_style style_of_public(const key_style *style)
{
    key_style result = {.format = style->format, .json = style->json};
    result.format.kind = NTRUGEN_PUBLIC;
    return result;
}

size_t style_capacity(const ntrugen_scheme *scheme)
{
    return 2 * (ntrugen_wire_size(scheme, NTRUGEN_PRIVATE) + ntrugen_wire_size(scheme, NTRUGEN_PUBLIC)) +
           FRAME_MAX;
}

ntrugen_status style_write(bytes *out, const key_style *style, const ntrugen_key *key,
                           const ntrugen_options *origin)
{
    size_t capacity = style_capacity(key->scheme);
    if (style->json)
        return key_json_write(out, style->format.kind, key, origin);
    if (style->encrypt)
        return ntrugen_encode_sealed(out->data, capacity, &out->size, key, style->format, &style->cipher.kdf,
                                     style->cipher.key);
    return ntrugen_encode(out->data, capacity, &out->size, key, style->format);
}

bytes style_encode(const key_style *style, const ntrugen_key *key, const char *source)
{
    bytes out = {allocate(style_capacity(key->scheme)), 0};
    ntrugen_status status = style_write(&out, style, key, NULL);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", source, ntrugen_status_text(status));
    return out;
}

unsigned force_flag(const arguments *args)
{
    return option_given(args, OPT_FORCE) ? FILE_REPLACE : 0;
}
