/* usage: fuzz_NAME DIRECTORY
 *
 * Stands in for libFuzzer: runs a harness on the files 0, 1, ... that fuzz_seeds wrote there. */
#include "tests/fuzz/oracle.h"

int main(int argc, char **argv)
{
    static test_file file;
    CHECK(argc == 2);
    for (unsigned count = 0;; count++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%u", argv[1], count);
        if (!test_load(&file, path))
            return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        LLVMFuzzerTestOneInput(file.bytes, file.size);
    }
}
