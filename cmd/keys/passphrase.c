#include "cmd/keys/passphrase.h"

#include <argon2.h>
#include <inttypes.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/io/terminal.h"
#include "cmd/keys/unicode.h"
#include "formats/containers/sealed.h"
#include "formats/containers/text.h"

/* With a byte order mark and CRLF. */
#define LINE_MAX_SIZE (3 + PASSPHRASE_MAX + 2)

_Static_assert(DERIVED_SIZE == NG_SEALED_KEY_SIZE && NG_SEALED_LANES == 4, "seeds and ciphers derive alike");

static const option_id file_options[] = {OPT_PASSPHRASE_FILE, OPT_NEW_PASSPHRASE_FILE};
static bytes from_files[COUNT_OF(file_options)];

static bool has_line_break(ng_span text)
{
    return memchr(text.data, '\n', text.size) != NULL || memchr(text.data, '\r', text.size) != NULL;
}

static bytes passphrase_in_line(bytes line, const char *source)
{
    ng_span text = ng_text_without_bom((ng_span){line.data, line.size});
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
    return (bytes){line.data + (text.data - line.data), text.size};
}

static bytes ask(const char *prompt)
{
    return passphrase_in_line(terminal_ask(prompt, LINE_MAX_SIZE), "the terminal");
}

void passphrase_read_files(const arguments *args)
{
    for (size_t i = 0; i < COUNT_OF(file_options); i++) {
        const char *path = args->value[file_options[i]];
        if (path != NULL && from_files[i].size == 0)
            from_files[i] = passphrase_in_line(input_read_up_to(path, LINE_MAX_SIZE), input_name(path));
    }
}

bytes passphrase_read(const arguments *args, passphrase_use use)
{
    static const char *const prompts[] = {[PASSPHRASE_TO_DERIVE] = "Passphrase to derive the key from: ",
                                          [PASSPHRASE_TO_UNLOCK] = "Passphrase of the key: ",
                                          [PASSPHRASE_TO_PROTECT] = "New passphrase: "};
    size_t file = use == PASSPHRASE_TO_PROTECT;
    passphrase_read_files(args);
    if (from_files[file].size > 0)
        return from_files[file];

    if (!terminal_open())
        fail(EXIT_USAGE, "there is no terminal to ask for a passphrase on; use --%s FILE",
             option_name(file_options[file]));
    bytes passphrase = ask(prompts[use]);
    if (use != PASSPHRASE_TO_UNLOCK) {
        bytes again = ask("The same again: ");
        if (!bytes_equal(again, passphrase))
            fail(EXIT_INVALID, "the two passphrases differ");
    }
    terminal_close();
    return passphrase;
}

argon2_costs costs_from_options(const arguments *args, argon2_costs usual)
{
    return (argon2_costs){
        (uint32_t)option_number(args, OPT_ARGON2_MEMORY, 1, NG_SEALED_MAX_MEMORY_MIB, usual.memory_mib),
        (uint32_t)option_number(args, OPT_ARGON2_PASSES, 1, NG_SEALED_MAX_PASSES, usual.passes)};
}

uint8_t *passphrase_derive(bytes passphrase, const void *salt, size_t salt_size, argon2_costs costs)
{
    uint8_t *derived = allocate(DERIVED_SIZE);
    /* The library wipes its own memory. It runs a thread for each lane. */
    int result =
        argon2_hash(costs.passes, costs.memory_mib * 1024, NG_SEALED_LANES, passphrase.data, passphrase.size,
                    salt, salt_size, derived, DERIVED_SIZE, NULL, 0, Argon2_id, ARGON2_VERSION_13);
    if (result == ARGON2_MEMORY_ALLOCATION_ERROR)
        fail(EXIT_SYSTEM, "out of memory: Argon2 needs %" PRIu32 " MiB, and its cost is never lowered to fit",
             costs.memory_mib);
    if (result != ARGON2_OK)
        fail(EXIT_SYSTEM, "Argon2 failed: %s", argon2_error_message(result));
    return derived;
}
