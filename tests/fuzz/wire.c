/* The wire formats of one FAMILY. The first byte picks the scheme and the second the kind. The rest is cut or
 * padded to the right size, and if it is a key it must re-encode to the same bytes. */
#include "tests/fuzz/oracle.h"

static test_key loaded;
static test_file file;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const ntrugen_scheme *scheme = size < 2 ? NULL : ntrugen_scheme_at(data[0]);
    if (scheme == NULL || ntrugen_scheme_family(scheme) != FAMILY)
        return 0;
    ntrugen_kind kind = (ntrugen_kind)data[1];
    size_t wire_size = ntrugen_wire_size(scheme, kind);
    if (wire_size == 0)
        return 0;

    uint8_t *wire = calloc(wire_size, 1);
    REQUIRE(wire != NULL);
    memcpy(wire, data + 2, size - 2 < wire_size ? size - 2 : wire_size);
    if (ntrugen_decode_wire(&loaded.key, scheme, kind, wire, wire_size, NULL, test_work(&loaded),
                            ntrugen_work_size(scheme)) == NTRUGEN_OK) {
        test_encode(&file, &loaded.key, (ntrugen_format){.kind = kind});
        REQUIRE(memcmp(file.bytes, wire, wire_size) == 0);
    }
    free(wire);
    return 0;
}
