/* Every format of every scheme reads back as the same key, and is recognised for what it is. */
#include "formats/wire/falcon.h"
#include "tests/formats/fixture.h"

static test_file file, again;
static test_key made, loaded;

static bool is_raw_dialect(ntrugen_dialect dialect)
{
    return dialect == NTRUGEN_DIALECT_FN_DSA_0_4 || dialect == NTRUGEN_DIALECT_ITZMEANJAN;
}

static void check_format(ntrugen_format format)
{
    test_encode(&file, &made.key, format);
    ntrugen_status status = test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT);
    if (format.kind == NTRUGEN_PUBLIC && is_raw_dialect(format.dialect)) {
        CHECK(status == NTRUGEN_ERR_AMBIGUOUS && loaded.info.scheme == made.key.scheme);
        status = test_decode(&loaded, &file, format.dialect);
    }
    CHECK(status == NTRUGEN_OK && test_same_key(&made.key, &loaded.key));
    CHECK((loaded.key.f == NULL) == (format.kind == NTRUGEN_PUBLIC));

    const ntrugen_key_info *info = &loaded.info;
    CHECK(info->scheme == made.key.scheme);
    CHECK(info->format.kind == format.kind && info->format.container == format.container);
    CHECK(!info->encrypted && !info->headerless && !info->old_oid && !info->with_public && info->line == 0);
    test_encode(&again, &loaded.key, info->format);
    CHECK(test_same_file(&file, &again));
    if (format.kind == NTRUGEN_PRIVATE && ntrugen_wire_size(info->scheme, NTRUGEN_COMPACT) != 0)
        test_encode(&again, &loaded.key, FORMAT(COMPACT, RAW, DEFAULT));

    /* Being told a dialect changes nothing where the bytes tell. */
    if (format.kind != NTRUGEN_PUBLIC || !is_raw_dialect(format.dialect)) {
        CHECK(test_decode(&loaded, &file, NTRUGEN_DIALECT_FN_DSA_0_4) == NTRUGEN_OK);
        CHECK(test_same_key(&made.key, &loaded.key));
    }
}

static void check_wire(ntrugen_kind kind)
{
    const ntrugen_scheme *scheme = made.key.scheme;
    size_t work_size = ntrugen_work_size(scheme);
    uint8_t *work = malloc(work_size + 1);
    CHECK(work != NULL);
    ntrugen_key key;
    test_encode(&file, &made.key, (ntrugen_format){.kind = kind});
    CHECK(ntrugen_decode_wire(&key, scheme, kind, file.bytes, file.size, NULL, work + 1, work_size) ==
          NTRUGEN_OK);
    CHECK(test_same_key(&made.key, &key));
    free(work);
}

static void check_falcon_without_header(ntrugen_kind kind)
{
    test_encode(&file, &made.key, (ntrugen_format){.kind = kind});
    test_splice(&file, 0, 1, "", 0);
    CHECK(test_decode(&loaded, &file, NTRUGEN_DIALECT_DEFAULT) == NTRUGEN_OK);
    CHECK(loaded.info.headerless && loaded.info.format.kind == kind && test_same_key(&made.key, &loaded.key));
}

static void check_falcon_polynomials(void)
{
    static int8_t f[NG_MAX_DEGREE], g[NG_MAX_DEGREE], F[NG_MAX_DEGREE];
    const ntrugen_scheme *scheme = made.key.scheme;
    test_encode(&file, &made.key, FORMAT(PRIVATE, RAW, DEFAULT));
    CHECK(ng_falcon_unpack_private(f, g, F, scheme, file.bytes, file.size));
    CHECK(test_same_key(
        &made.key,
        &(ntrugen_key){.scheme = scheme, .f = f, .g = g, .F = F, .G = made.key.G, .h = made.key.h}));
    CHECK(!ng_falcon_unpack_private(f, g, F, scheme, file.bytes, file.size - 1));
}

int main(void)
{
    const ntrugen_scheme *scheme;
    size_t formats = 0;
    for (size_t i = 0; (scheme = ntrugen_scheme_at(i)) != NULL; i++) {
        for (uint64_t index = 0; index < 3; index++) {
            test_keygen(&made, ntrugen_scheme_name(scheme), index);
            ntrugen_format format;
            for (size_t j = 0; test_format_at(&format, scheme, j); j++, formats += index == 0)
                check_format(format);
            for (ntrugen_kind kind = NTRUGEN_PUBLIC; kind <= NTRUGEN_COMPACT; kind++) {
                if (ntrugen_wire_size(scheme, kind) != 0)
                    check_wire(kind);
                if (kind != NTRUGEN_COMPACT && ng_is_standard_falcon(scheme))
                    check_falcon_without_header(kind);
            }
            if (ntrugen_scheme_family(scheme) == NTRUGEN_FALCON)
                check_falcon_polynomials();
        }
    }
    /* Small Falcon, standard Falcon, Hawk and BAT. */
    CHECK(formats == 7 * 8 + 2 * 34 + 3 * 18 + 3 * 12);
    return EXIT_SUCCESS;
}
