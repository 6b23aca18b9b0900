#include "cmd/keys/kdf.h"

#include <argon2.h>
#include <inttypes.h>

#include "cmd/io/report.h"

/* A file that asks for this many times the default memory or work is pointed out. */
#define COSTLY 4

argon2_costs costs_from_options(const arguments *args, argon2_costs usual)
{
    return (argon2_costs){
        (uint32_t)option_number(args, OPT_ARGON2_MEMORY, 1, NTRUGEN_KDF_MAX_MEMORY_MIB, usual.memory_mib),
        (uint32_t)option_number(args, OPT_ARGON2_PASSES, 1, NTRUGEN_KDF_MAX_PASSES, usual.passes)};
}

argon2_costs costs_at_least_default(argon2_costs costs)
{
    argon2_costs least = DEFAULT_COSTS;
    return (argon2_costs){costs.memory_mib > least.memory_mib ? costs.memory_mib : least.memory_mib,
                          costs.passes > least.passes ? costs.passes : least.passes};
}

argon2_costs costs_of(const ntrugen_kdf *kdf)
{
    return (argon2_costs){kdf->memory_mib, kdf->passes};
}

bytes kdf_derive(bytes passphrase, bytes salt, argon2_costs costs)
{
    bytes derived = {allocate(NTRUGEN_CIPHER_KEY_SIZE), NTRUGEN_CIPHER_KEY_SIZE};
    /* The library wipes its own memory. It runs a thread for each lane. */
    int result = argon2_hash(costs.passes, costs.memory_mib * 1024, NTRUGEN_KDF_LANES, passphrase.data,
                             passphrase.size, salt.data, salt.size, derived.data, derived.size, NULL, 0,
                             Argon2_id, ARGON2_VERSION_13);
    if (result == ARGON2_MEMORY_ALLOCATION_ERROR)
        fail(EXIT_SYSTEM, "out of memory: Argon2 needs %" PRIu32 " MiB, and its cost is never lowered to fit",
             costs.memory_mib);
    if (result != ARGON2_OK)
        fail(EXIT_SYSTEM, "Argon2 failed: %s", argon2_error_message(result));
    return derived;
}

static const uint8_t *cipher_key(bytes passphrase, ntrugen_kdf *kdf)
{
    return kdf_derive(passphrase, (bytes){kdf->salt, sizeof kdf->salt}, costs_of(kdf)).data;
}

cipher cipher_new(bytes passphrase, argon2_costs costs)
{
    cipher made = {.kdf = {.memory_mib = costs.memory_mib, .passes = costs.passes}};
    random_bytes(made.kdf.salt, sizeof made.kdf.salt);
    made.key = cipher_key(passphrase, &made.kdf);
    return made;
}

/* Nothing vouches for a header until the work is done, so the user hears of it first. */
static void point_out_cost(const char *name, argon2_costs costs)
{
    argon2_costs usual = DEFAULT_COSTS;
    if (costs.memory_mib >= COSTLY * usual.memory_mib ||
        costs.memory_mib * costs.passes >= COSTLY * usual.memory_mib * usual.passes)
        alert("%s asks Argon2 for %" PRIu32 " MiB and %" PRIu32
              " passes, far more than the default cost of %" PRIu32 " MiB and %" PRIu32
              "; interrupt now if you did not choose that",
              name, costs.memory_mib, costs.passes, usual.memory_mib, usual.passes);
}

ntrugen_status cipher_unlock(bytes *passphrase, const arguments *args, const char *name, ntrugen_kdf kdf,
                             cipher_opener *opener, void *file)
{
    point_out_cost(name, costs_of(&kdf));
    spelling given = passphrase_read(args, PASSPHRASE_TO_UNLOCK);
    *passphrase = given.stable ? given.normal : given.typed;
    ntrugen_status status = opener(file, cipher_key(given.normal, &kdf));
    if (status == NTRUGEN_ERR_PASSPHRASE && !spelling_is_normal(given) && spelling_was_accepted(given))
        status = opener(file, cipher_key(given.typed, &kdf));
    return status;
}
