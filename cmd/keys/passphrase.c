#include "cmd/keys/passphrase.h"

#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/io/terminal.h"
#include "cmd/keys/unicode.h"
#include "ntrugen/text.h"

/* With a byte order mark and CRLF. */
#define LINE_MAX_SIZE (3 + PASSPHRASE_MAX + 2)

static const option_id file_options[] = {OPT_PASSPHRASE_FILE, OPT_NEW_PASSPHRASE_FILE};
static spelling from_files[COUNT_OF(file_options)];

spelling spelling_of(bytes typed)
{
    spelling text = {.typed = typed};
    text.stable = text_normalize(&text.normal, typed);
    return text;
}

bool spelling_is_normal(spelling text)
{
    return bytes_equal(text.typed, text.normal);
}

/* It refused U+0300 to U+036F, U+1100 to U+11FF, U+3099 and U+309A. These are their bytes in UTF-8. */
bool spelling_was_accepted(spelling text)
{
    const uint8_t *end = text.typed.data + text.typed.size;
    for (const uint8_t *c = text.typed.data; c < end; c++)
        if (c[0] == 0xCC || (c[0] == 0xCD && c[1] <= 0xAF) ||
            (c[0] == 0xE1 && c[1] >= 0x84 && c[1] <= 0x87) ||
            (c[0] == 0xE3 && c[1] == 0x82 && (c[2] == 0x99 || c[2] == 0x9A)))
            return false;
    return true;
}

static bool has_line_break(ntrugen_span text)
{
    return memchr(text.data, '\n', text.size) != NULL || memchr(text.data, '\r', text.size) != NULL;
}

static spelling passphrase_in_line(bytes line, const char *source)
{
    ntrugen_span text = ntrugen_text_without_bom((ntrugen_span){line.data, line.size});
    if (text.size > 0 && text.data[text.size - 1] == '\n')
        text.size -= text.size > 1 && text.data[text.size - 2] == '\r' ? 2 : 1;

    const char *cause = text_objection(text.data, text.size);
    if (text.size == 0)
        cause = "is empty";
    else if (text.size > PASSPHRASE_MAX)
        cause = "is longer than 1024 bytes";
    else if (cause == NULL && has_line_break(text))
        cause = "has a second line, or a stray line break; it must be one line";
    if (cause != NULL)
        fail(EXIT_INVALID, "%s: the passphrase %s", source, cause);
    const char *doubt = text_doubt(text.data, text.size);
    if (doubt != NULL)
        alert("%s: the passphrase %s", source, doubt);
    return spelling_of((bytes){line.data + (text.data - line.data), text.size});
}

static spelling ask(const char *prompt)
{
    return passphrase_in_line(terminal_ask(prompt, LINE_MAX_SIZE), "the terminal");
}

void passphrase_read_files(const arguments *args)
{
    for (size_t i = 0; i < COUNT_OF(file_options); i++) {
        const char *path = args->value[file_options[i]];
        if (path != NULL && from_files[i].typed.size == 0)
            from_files[i] = passphrase_in_line(input_read_up_to(path, LINE_MAX_SIZE), input_name(path));
    }
}

static spelling read_or_ask(const arguments *args, passphrase_use use)
{
    static const char *const prompts[] = {[PASSPHRASE_TO_DERIVE] = "Passphrase to derive the key from: ",
                                          [PASSPHRASE_TO_UNLOCK] = "Passphrase of the key: ",
                                          [PASSPHRASE_TO_PROTECT] = "New passphrase: "};
    size_t file = use == PASSPHRASE_TO_PROTECT;
    passphrase_read_files(args);
    if (from_files[file].typed.size > 0)
        return from_files[file];

    if (!terminal_open())
        fail(EXIT_USAGE, "there is no terminal to ask for a passphrase on; use --%s FILE",
             option_name(file_options[file]));
    spelling passphrase = ask(prompts[use]);
    if (use != PASSPHRASE_TO_UNLOCK && !bytes_equal(ask("The same again: ").normal, passphrase.normal))
        fail(EXIT_INVALID, "the two passphrases differ");
    terminal_close();
    return passphrase;
}

spelling passphrase_read(const arguments *args, passphrase_use use)
{
    spelling passphrase = read_or_ask(args, use);
    if (use == PASSPHRASE_TO_PROTECT && !passphrase.stable)
        fail(EXIT_INVALID, "the new passphrase " UNSTABLE_SPELLING);
    return passphrase;
}
