/* A raw key where two schemes have the same sizes and headers, as Falcon and FN-DSA will. The reader is
 * compiled here, on a list of schemes of our own. */
#include "lib/ntrugen/schemes/scheme.h"
#include "tests/formats/fixture.h"

static const ntrugen_scheme *schemes[3];

#define ntrugen_scheme_at(index) schemes[index]
#define ng_raw_identify twin_identify
#define ng_raw_read twin_read
#include "formats/wire/raw.c" /* NOLINT(bugprone-suspicious-include) */

static test_file file;
static test_key made, loaded;

static ntrugen_status read_among(const ntrugen_scheme *first, const ntrugen_scheme *second)
{
    schemes[0] = first;
    schemes[1] = second;
    loaded.info = (ntrugen_key_info){0};
    return twin_read(&loaded.key, &loaded.info, (ntrugen_span){file.bytes, file.size},
                     &(ntrugen_file_options){0}, test_work(&loaded), ntrugen_decode_work_size());
}

int main(void)
{
    test_keygen(&made, "falcon-512", 0);
    const ntrugen_scheme *falcon = made.key.scheme;
    ntrugen_scheme stricter = *falcon;
    stricter.most_length /= 2;

    test_encode(&file, &made.key, FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(read_among(falcon, &stricter) == NTRUGEN_OK && test_same_key(&made.key, &loaded.key));
    CHECK(read_among(&stricter, falcon) == NTRUGEN_OK && test_same_key(&made.key, &loaded.key));
    CHECK(loaded.info.scheme == falcon && loaded.key.f != NULL);
    CHECK(read_among(&stricter, &stricter) == NTRUGEN_ERR_LENGTH_BOUND);
    test_encode(&file, &made.key, FORMAT(PUBLIC, RAW, DEFAULT));
    CHECK(read_among(falcon, &stricter) == NTRUGEN_ERR_AMBIGUOUS);
    return EXIT_SUCCESS;
}
