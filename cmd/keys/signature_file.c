#include "cmd/keys/signature_file.h"

#include <ctype.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "ntrugen/sign.h"
#include "ntrugen/text.h"

static const struct {
    ntrugen_signature_form form;
    const char *choice; /* of --signature-form; NULL if the form is never taken */
    const char *advice;
} forms[] = {
    {NTRUGEN_FORM_STANDARD, "standard", "leave --signature-form out"},
    {NTRUGEN_FORM_FIXED_WIDTH, "fixed-width", "add --signature-form fixed-width"},
    {NTRUGEN_FORM_ALGORAND, "algorand", "add --signature-form algorand"},
    {NTRUGEN_FORM_HEADER_5X, NULL, "in a round-3 signature, the first hex digit is 3"},
    {NTRUGEN_FORM_ZERO_FILLED, NULL, "remove the zero bytes at its end"},
    {NTRUGEN_FORM_SIGNED_MESSAGE, NULL, "verify takes a detached signature, and the message apart"},
};

static bool is_ascii(bytes content)
{
    ntrugen_span text = ntrugen_text_without_bom((ntrugen_span){content.data, content.size});
    for (size_t i = 0; i < text.size; i++)
        if (!isprint(text.data[i]) && !isspace(text.data[i]))
            return false;
    return true;
}

static void refuse_key(bytes content, const char *name)
{
    ntrugen_key key;
    size_t work_size = ntrugen_decode_work_size();
    if (strstr((const char *)content.data, "-----BEGIN ") != NULL ||
        ntrugen_decode(&key, NULL, content.data, content.size, NULL, allocate(work_size), work_size) ==
            NTRUGEN_OK)
        fail(EXIT_INVALID, "%s is a key or a certificate, not a signature; it goes after --key", name);
}

/* A raw signature has hundreds of random bits in it, so it never passes for text. */
static bytes read_bytes(const char *path)
{
    bytes content = input_read_all(path, "signature");
    uint8_t *decoded = allocate(content.size + 1);
    ntrugen_text_info info;
    ntrugen_status status = ntrugen_text_decode(decoded, content.size, &info, content.data, content.size);
    if (status == NTRUGEN_OK)
        return (bytes){decoded, info.size};
    if (status != NTRUGEN_ERR_UTF16 && !is_ascii(content))
        return content;
    refuse_key(content, input_name(path));
    fail(EXIT_INVALID, "%s is not a signature in raw, hex or base64: %s", input_name(path),
         ntrugen_status_text(status));
}

static _Noreturn void refuse_form(const char *name, ntrugen_signature_form found,
                                  const ntrugen_scheme *scheme)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (forms[i].form == found)
            fail(EXIT_INVALID, "%s: bad signature: it is %s; %s", name, ntrugen_signature_form_text(found),
                 forms[i].advice);
    fail(EXIT_INVALID, "%s: bad signature: it is damaged, or is not a round-3 signature by a %s key", name,
         ntrugen_scheme_name(scheme));
}

bytes signature_file_read(const arguments *args, const ntrugen_scheme *scheme)
{
    const char *path = args->value[OPT_SIGNATURE];
    bytes given = read_bytes(path);
    ntrugen_signature_form wanted = NTRUGEN_FORM_STANDARD;
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (forms[i].choice != NULL && option_is(args, OPT_SIGNATURE_FORM, forms[i].choice))
            wanted = forms[i].form;
    ntrugen_signature_form found = ntrugen_signature_form_of(scheme, given.data, given.size);
    if (found == NTRUGEN_FORM_UNKNOWN)
        refuse_key(given, input_name(path));
    if (found != wanted)
        refuse_form(input_name(path), found, scheme);
    if (found == NTRUGEN_FORM_STANDARD)
        return given;

    ntrugen_signature *standard = allocate(sizeof *standard);
    ntrugen_status status = ntrugen_signature_convert(standard, scheme, found, given.data, given.size);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: bad signature: %s", input_name(path), ntrugen_status_text(status));
    return (bytes){standard->bytes, standard->size};
}
