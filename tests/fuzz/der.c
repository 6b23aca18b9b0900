/* DER, alone so that a sanitizer sees any read past its end, and then as a file. */
#include "formats/containers/der.h"
#include "tests/fuzz/oracle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t wire[NTRUGEN_WIRE_MAX];
    ng_der_copies copies;
    ntrugen_file_info info = {.key.size = size};
    if (ng_der_read(wire, &copies, &info, (ntrugen_span){data, size}) == NTRUGEN_OK) {
        REQUIRE(ng_der_size(info.key.scheme, info.key.format) != 0);
        fuzz_file(data, size);
    }
    return 0;
}
