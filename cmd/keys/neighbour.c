#include "cmd/keys/neighbour.h"

#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/io/target.h"
#include "ntrugen/files.h"

#define SUFFIX ".pub"

neighbour neighbour_of(const char *path, const fingerprint *print)
{
    static uint8_t *buffer, *work;
    if (!target_is_present(path))
        return NEIGHBOUR_ABSENT;
    if (buffer == NULL) {
        buffer = allocate(NTRUGEN_INPUT_MAX);
        work = allocate(ntrugen_decode_work_size());
    }
    bytes content = {buffer, NTRUGEN_INPUT_MAX};
    if (!input_peek(path, &content))
        return NEIGHBOUR_ABSENT;

    ntrugen_key key;
    ntrugen_file_info info;
    ntrugen_status status =
        ntrugen_decode_file(&key, &info, content.data, content.size, NULL, work, ntrugen_decode_work_size());
    if (status != NTRUGEN_OK && status != NTRUGEN_ERR_ENCRYPTED)
        return NEIGHBOUR_UNKNOWN;
    /* An encrypted key's header is good enough to catch a mistake. */
    fingerprint found =
        status == NTRUGEN_OK ? fingerprint_of(&key) : fingerprint_from_bytes(info.sealed.fingerprint);
    return fingerprint_equal(&found, print) ? NEIGHBOUR_SAME_KEY : NEIGHBOUR_OTHER_KEY;
}

void neighbour_refuse(const char *path, neighbour found)
{
    fail(EXIT_SYSTEM,
         "%s exists and %s another key, so %s" SUFFIX " would not belong to it; choose another name", path,
         found == NEIGHBOUR_OTHER_KEY ? "holds" : "may hold", path);
}

bool neighbour_has_other_public(const char *out, const fingerprint *print)
{
    if (is_standard_stream(out))
        return false;
    char *path = allocate(strlen(out) + sizeof SUFFIX);
    stpcpy(stpcpy(path, out), SUFFIX);
    return neighbour_of(path, print) == NEIGHBOUR_OTHER_KEY;
}

void neighbour_check(const char *out, const fingerprint *print)
{
    size_t size = out == NULL ? 0 : strlen(out), suffix_size = strlen(SUFFIX);
    if (size <= suffix_size || strcmp(out + size - suffix_size, SUFFIX) != 0)
        return;
    char *path = memcpy(allocate(size), out, size - suffix_size);
    if (neighbour_of(path, print) == NEIGHBOUR_OTHER_KEY)
        neighbour_refuse(path, NEIGHBOUR_OTHER_KEY);
}
