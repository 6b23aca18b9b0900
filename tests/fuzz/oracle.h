/* What the harnesses share. Each aborts when a property fails, which is how libFuzzer hears of it. */
#ifndef TESTS_FUZZ_ORACLE_H
#define TESTS_FUZZ_ORACLE_H

#include "tests/formats/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require_that((condition) != 0, #condition, __FILE__, __LINE__)

static inline void require_that(int holds, const char *text, const char *file, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
        abort();
    }
}

/* Reads a file as the command would. If it is a key, that must re-encode to the same key, and a binary file
 * in a form that we write must re-encode to the same bytes. */
void fuzz_file(const uint8_t *data, size_t size);

#endif
