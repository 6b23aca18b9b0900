/* In the order of --help. man/ntrugen.1 and completions/ list the same options, and a test compares them. */
#include "cmd/cli/options.h"

#define WRITERS (KEYGEN | PUBKEY | CONVERT)
#define READERS (PUBKEY | CONVERT | INSPECT | CHECK | SIGN | VERIFY)
#define EVERY (~0U)

const option option_table[] = {
    {OPT_SCHEME, KEYGEN, 's', "scheme", "NAME", "default falcon-512; `ntrugen list` shows them all"},
    {OPT_SCHEME, BENCH, 's', "scheme", "NAME", "time this scheme alone, not the nine main ones"},
    {OPT_DEGREE, KEYGEN | BENCH, 'n', "degree", "N", "for a bare family: falcon, hawk or bat; default 512"},
    {OPT_RNG, KEYGEN | BENCH, 0, "rng", "NAME", "the stream: shake256 (default) or chacha8"},

    {OPT_SAVE_SEED, KEYGEN, 0, "save-seed", "FILE", "store the fresh seed, as a whole backup"},
    {OPT_SEED, KEYGEN, 0, "seed", "HEX",
     "32 to 64 bytes. Arguments show in `ps`, so keep\nreal seeds in files"},
    {OPT_SEED_FILE, KEYGEN, 0, "seed-file", "FILE", "a seed in hex, or a saved seed"},
    {OPT_RAW_SEED_FILE, KEYGEN, 0, "raw-seed-file", "FILE", "a seed as plain bytes"},
    {OPT_FROM_PASSPHRASE, KEYGEN, 0, "from-passphrase", NULL, "derive the seed from a passphrase and a salt"},
    {OPT_SALT, KEYGEN, 0, "salt", "TEXT", "8 to 1024 bytes, such as your e-mail address"},
    {OPT_PASSPHRASE_FILE, KEYGEN, 0, "passphrase-file", "FILE", "the passphrase that derives the seed"},
    {OPT_INDEX, KEYGEN, 0, "index", "N", "start at key N of the seed; default 0"},
    {OPT_COUNT, KEYGEN, 0, "count", "N", "make N keys, in the order of their indexes"},
    {OPT_COUNT, BENCH, 0, "count", "N", "keys for each scheme; default 1000"},
    {OPT_JOBS, KEYGEN, 'j', "jobs", "N", "threads for a batch; default one for each CPU"},
    {OPT_EXPECT, KEYGEN, 0, "expect", "FINGERPRINT", "write nothing unless this is the first key"},

    {OPT_KEY, SIGN, 0, "key", "KEY", "the private key"},
    {OPT_KEY, VERIFY, 0, "key", "PUBLIC", "the public key"},
    {OPT_SIGNATURE, VERIFY, 0, "signature", "SIG", "the signature: compressed or padded, raw or hex"},
    {OPT_Q, SOLVE, 0, "q", "Q", "the right side of f G - g F = Q; 1 to 1048576"},
    {OPT_EXPECT, READERS, 0, "expect", "FINGERPRINT", "fail unless this is the key"},
    {OPT_PASSPHRASE_FILE, READERS, 0, "passphrase-file", "FILE", "the passphrase that unlocks the key"},
    {OPT_INPUT_DIALECT, READERS, 0, "input-dialect", "NAME",
     "fn-dsa-0.4 or itzmeanjan, whose public keys\nlook alike"},

    {OPT_FORMAT, WRITERS, 'f', "format", "NAME", "pem (default), der, raw, hex or json"},
    {OPT_FORMAT, SIGN, 'f', "format", "NAME", "raw (default) or hex"},
    {OPT_PADDED, SIGN, 0, "padded", NULL, "a signature of fixed size"},
    {OPT_COMPACT, KEYGEN | CONVERT, 0, "compact", NULL, "Hawk's seed-only private key, or BAT's short one"},
    {OPT_FULL, KEYGEN | CONVERT, 0, "full", NULL, "the ordinary private key"},
    {OPT_PUBLIC_ONLY, KEYGEN, 0, "public-only", NULL, "write no private key; needs a seed to keep"},
    {OPT_DIALECT, WRITERS, 0, "dialect", "NAME",
     "for falcon-512 and falcon-1024. In pem and der:\nopenssl (default), openssl-padded, bouncycastle.\n"
     "In raw and hex: openssl (the round-3 bytes),\nfn-dsa-0.4, itzmeanjan"},
    {OPT_OUT, KEYGEN, 'o', "out", "FILE", "write FILE and FILE.pub; for a batch, put\n{index} in FILE"},
    {OPT_OUT, PUBKEY | CONVERT | SIGN, 'o', "out", "FILE", "write FILE, not standard output"},
    {OPT_FORCE, WRITERS | SIGN, 0, "force", NULL, "replace regular files that exist"},

    {OPT_ENCRYPT, KEYGEN | CONVERT, 0, "encrypt", NULL, "protect the private key with a new passphrase"},
    {OPT_NEW_PASSPHRASE_FILE, KEYGEN | CONVERT, 0, "new-passphrase-file", "FILE",
     "that passphrase; implies --encrypt"},
    {OPT_DECRYPT, CONVERT, 0, "decrypt", NULL, "write an encrypted key without its protection"},
    {OPT_ARGON2_MEMORY, KEYGEN, 0, "argon2-memory", "MIB", "default 256, at most 4096"},
    {OPT_ARGON2_PASSES, KEYGEN, 0, "argon2-passes", "N",
     "default 3, at most 32. Both govern the derivation\nif there is one, and otherwise the encryption"},
    {OPT_ARGON2_MEMORY, CONVERT, 0, "argon2-memory", "MIB", "default the input's, or 256; at most 4096"},
    {OPT_ARGON2_PASSES, CONVERT, 0, "argon2-passes", "N", "default the input's, or 3; at most 32"},

    {OPT_POLYNOMIALS, INSPECT, 0, "polynomials", NULL, "add the coefficients, secret ones too"},
    {OPT_NAMES, LIST, 0, "names", NULL, "only the names of the nine main schemes"},
    {OPT_STAGES, BENCH, 0, "stages", NULL, "split the time by stage"},
    {OPT_JSON, INSPECT | LIST | BENCH, 0, "json", NULL, "print JSON"},

    {OPT_BACKEND, EVERY, 0, "backend", "NAME", "auto (default), portable, avx2, avx512 or neon"},
    {OPT_QUIET, EVERY, 0, "quiet", NULL, "no reports, progress or notes on schemes"},
    {OPT_HELP, EVERY, 'h', "help", NULL, "show this help"},
    {0},
};
