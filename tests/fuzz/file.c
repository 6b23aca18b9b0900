/* A whole file. Its seeds make it the harness for bare keys and their dialects, or for PEM. */
#include "tests/fuzz/oracle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_file(data, size);
    return 0;
}
