#include "cmd/keys/seed.h"

#include <inttypes.h>

#include "cmd/io/report.h"

ntrugen_status seed_make_key(ntrugen_key *key, bytes value, key_name name, const ntrugen_backend *backend,
                             void *work)
{
    ntrugen_options options = {.rng = name.rng, .index = name.index, .backend = backend};
    return ntrugen_keygen(key, name.scheme, value.data, value.size, &options, work,
                          ntrugen_work_size(name.scheme));
}

void seed_fail_at(ntrugen_status status, uint64_t index)
{
    fail(EXIT_INVALID, "this seed gives no key at index %" PRIu64 ": %s", index, ntrugen_status_text(status));
}

fingerprint seed_fingerprint(bytes value, key_name name, const ntrugen_backend *backend)
{
    ntrugen_key key;
    ntrugen_status status =
        seed_make_key(&key, value, name, backend, allocate(ntrugen_work_size(name.scheme)));
    if (status != NTRUGEN_OK)
        seed_fail_at(status, name.index);
    fingerprint print = fingerprint_of(&key);
    ntrugen_key_wipe(&key);
    return print;
}

void seed_check_notes(const seed *given, key_name name, const fingerprint *made,
                      const ntrugen_backend *backend)
{
    const seed_notes *notes = &given->notes;
    if (!fingerprint_is_known(&notes->fingerprint))
        return;
    key_name saved = {notes->name.scheme != NULL ? notes->name.scheme : name.scheme,
                      notes->has_rng ? notes->name.rng : name.rng, notes->name.index};
    bool is_made = saved.scheme == name.scheme && saved.rng == name.rng && saved.index == name.index;
    fingerprint actual = is_made ? *made : seed_fingerprint(given->value, saved, backend);
    if (!fingerprint_equal(&actual, &notes->fingerprint))
        fail(EXIT_INVALID, "%s: the seed does not give the fingerprint saved with it; %s", given->source,
             given->may_be_two ? "the file seems to hold two seeds, so keep one"
                               : "look for a typo in the file, and give each # comment a line of its own");
}
