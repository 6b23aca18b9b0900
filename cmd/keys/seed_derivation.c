#include "cmd/keys/seed_derivation.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/io/report.h"
#include "cmd/keys/unicode.h"

/* Argon2 takes no shorter salt. */
#define SALT_MIN 8
#define SALT_MAX 1024

static _Noreturn void refuse_salt_size(size_t size)
{
    fail(EXIT_USAGE, "--salt takes 8 to 1024 bytes, and this one has %zu", size);
}

spelling salt_from_options(const arguments *args)
{
    char *text = args->value[OPT_SALT];
    if (text == NULL)
        fail(EXIT_USAGE, "--from-passphrase needs --salt TEXT: 8 bytes or more that are yours alone and that "
                         "you will remember, such as your e-mail address");
    bytes typed = {(uint8_t *)text, strlen(text)};
    if (typed.size < SALT_MIN || typed.size > SALT_MAX)
        refuse_salt_size(typed.size);
    const char *cause = text_objection(typed.data, typed.size);
    if (cause != NULL)
        fail(EXIT_USAGE, "the salt %s", cause);
    const char *doubt = text_doubt(typed.data, typed.size);
    if (doubt != NULL)
        alert("the salt %s", doubt);
    return spelling_of(typed);
}

seed seed_derive(const arguments *args, spelling passphrase, spelling salt, key_name first)
{
    seed derived = {.source = "this passphrase, with this salt and these options,"};
    argon2_costs costs = costs_from_options(args, DEFAULT_COSTS);
    bool stable = passphrase.stable && salt.stable;
    bool unchanged = stable && spelling_is_normal(passphrase) && spelling_is_normal(salt);
    const char *which = passphrase.stable && spelling_is_normal(passphrase) ? "salt" : "passphrase";
    if (!unchanged && spelling_was_accepted(passphrase) && spelling_was_accepted(salt)) {
        /* Version 0.1.0 gave this typing a key of its own. Only its owner knows which is wanted. */
        derived.value = kdf_derive(passphrase.typed, salt.typed, costs);
        fingerprint earlier = seed_fingerprint(derived.value, first, args->backend);
        fingerprint expected = fingerprint_from_options(args);
        derived.as_typed = fingerprint_equal(&expected, &earlier);
        if (derived.as_typed)
            return derived;
        if (!fingerprint_is_known(&expected))
            alert("the %s is normalised to NFC, but version 0.1.0 took it as typed; for the key that it "
                  "gave, add --expect %s",
                  which, earlier.hex);
    }
    if (!stable)
        fail(EXIT_INVALID, "the %s " UNSTABLE_SPELLING, passphrase.stable ? "salt" : "passphrase");
    if (salt.normal.size < SALT_MIN)
        refuse_salt_size(salt.normal.size);
    derived.value = kdf_derive(passphrase.normal, salt.normal, costs);
    return derived;
}

void seed_show_restore_command(const arguments *args, key_name name, uint64_t count, const fingerprint *first)
{
    const char *salt = args->value[OPT_SALT];
    argon2_costs costs = costs_from_options(args, DEFAULT_COSTS);
    note("to restore: ntrugen keygen --scheme %s --rng %s --from-passphrase --salt%c%s --argon2-memory "
         "%" PRIu32 " --argon2-passes %" PRIu32 " --index %" PRIu64 " --count %" PRIu64 " --expect %s",
         ntrugen_scheme_name(name.scheme), ntrugen_rng_name(name.rng), salt[0] == '-' ? '=' : ' ',
         shell_quote(salt), costs.memory_mib, costs.passes, name.index, count, first->hex);
}
