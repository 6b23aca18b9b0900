/* Keys, certificates and requests in DER: alone, so that a sanitizer sees any read past the end, then as the
 * start of something longer, and then as a file. */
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
    info = (ntrugen_file_info){.key.size = size < 4 ? size : 4 + (size_t)(data[2] << 8 | data[3])};
    if (info.key.size > size && ng_der_read(wire, &copies, &info, (ntrugen_span){data, size}) == NTRUGEN_OK)
        REQUIRE(info.carrier != NTRUGEN_CARRIER_NONE);
    return 0;
}
