/* The hashes against answers from Python's hashlib, and the streams against their definitions. */
#include "lib/hash/blake2.h"
#include "lib/hash/shake.h"
#include "lib/ntrugen/schemes/stream.h"
#include "tests/lib/support.h"

static uint8_t pattern[1000];

static bool is_hex_of(const char *hex, const uint8_t *bytes)
{
    for (size_t i = 0; hex[2 * i]; i++) {
        char digits[3];
        (void)snprintf(digits, sizeof digits, "%02x", bytes[i]);
        if (memcmp(digits, hex + 2 * i, 2) != 0)
            return false;
    }
    return true;
}

/* The last 16 of 300 bytes, in one call and in uneven pieces. */
static void shake(const ntrugen_backend *backend)
{
    static const struct {
        size_t size;
        const char *tail;
    } answers[] = {
        {0, "ff96390bf9a66d1368b208e21f7c10d0"},
        {135, "a90a73ae44525772c622a6bfb80378e0"},
        {136, "39c62bd99bd108f206e2e184b94805e9"},
        {1000, "5c692fc376f6f2f7e2df12704da3db18"},
    };
    for (size_t i = 0; i < NG_COUNT(answers); i++) {
        uint8_t out[300];
        uint8_t again[300];
        ng_shake256(out, sizeof out, pattern, answers[i].size, backend);
        CHECK(is_hex_of(answers[i].tail, out + 284));
        ng_shake state;
        size_t first = answers[i].size / 3;
        ng_shake_init(&state, backend);
        ng_shake_absorb(&state, pattern, first);
        ng_shake_absorb(&state, pattern + first, answers[i].size - first);
        ng_shake_finish(&state);
        ng_shake_squeeze(&state, again, 137);
        ng_shake_squeeze(&state, again + 137, 163);
        CHECK(memcmp(out, again, sizeof out) == 0);
    }
}

/* Reads 3000 bytes in uneven pieces, and spoils and restores the stream's memory after each. */
static void read_stream(uint8_t out[3000], ntrugen_rng rng, size_t key_size, const ntrugen_backend *backend)
{
    ng_arena arena = test_arena();
    ng_stream stream;
    ng_stream_open(&stream, rng, pattern, key_size, backend, &arena);
    for (size_t done = 0; done < 3000; done += 375) {
        ng_stream_read(&stream, out + done, 375);
        memset(stream.memory, 0xEE, NG_STREAM_BYTES);
        ng_stream_restore(&stream);
    }
}

static void both_streams(const ntrugen_backend *backend)
{
    uint8_t out[3000];
    for (size_t key_size = 16; key_size <= 40; key_size += 8) {
        read_stream(out, NTRUGEN_RNG_SHAKE256, key_size, backend);
        for (size_t j = 0; j < 4; j++) {
            uint8_t input[41];
            uint8_t lane[744];
            memcpy(input, pattern, key_size);
            input[key_size] = (uint8_t)j;
            ng_shake256(lane, sizeof lane, input, key_size + 1, &ng_backend_portable);
            for (size_t i = 0; i < sizeof lane; i += 8)
                CHECK(memcmp(out + 4 * i + 8 * j, lane + i, 8) == 0);
        }
    }
    read_stream(out, NTRUGEN_RNG_CHACHA8, 32, backend);
    ng_shake256(out, 16, out, sizeof out, backend);
    CHECK(is_hex_of("acf9a466e8ff3dbe5553865c01404908", out));
}

int main(void)
{
    uint8_t out[32];
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = (uint8_t)(7 * i + 1);
    ng_blake2s_block(out, 0x720A0301, 5, pattern);
    CHECK(is_hex_of("b6cbb149346593658d1c335852e9bf10f10e5d05ff3f262e053014d8c8e92784", out));
    ng_blake2b_block(out, 0x720A0301, 5, pattern);
    CHECK(is_hex_of("9a239c98d79101a90ba38f4a2c32453407843d2368c69a3ac5ff7ed1efc47a18", out));
    FOR_EACH_BACKEND (backend) {
        shake(backend);
        both_streams(backend);
    }
    return 0;
}
