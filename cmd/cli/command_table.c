/* In the order of --help. */
#include "cmd/commands/commands.h"

const command command_table[] = {
    {KEYGEN, "keygen", "", 0, "make key pairs",
     "Without a seed option, the seed is 32 fresh bytes from the operating system.\n"
     "Without --out, pem gives the private and the public key, and der, raw and hex\n"
     "the private key alone.\n\n"
     "  ntrugen keygen --out key --save-seed key.seed    a pair and its backup\n"
     "  ntrugen keygen --out key --seed-file key.seed    the same pair again\n"
     "  ntrugen keygen --count 100 --out 'key-{index}'   a hundred pairs\n",
     run_keygen},
    {PUBKEY, "pubkey", " [KEY]", 1, "write the public key of a private key",
     "It keeps the input's dialect where the format has it.\n", run_pubkey},
    {CONVERT, "convert", " [KEY]", 1, "rewrite a key in another form, or change its passphrase",
     "Unless told otherwise, it keeps the dialect, and keeps the key compact or full,\nencrypted or not.\n\n"
     "  ntrugen convert key --encrypt --out key --force   a new passphrase\n",
     run_convert},
    {INSPECT, "inspect", " [KEY]", 1, "show what a key is",
     "An encrypted key needs no passphrase, except for --polynomials.\n", run_inspect},
    {CHECK, "check", " [KEY [PUBLIC]]", 2, "validate a key in full, and that a pair belongs together",
     "It checks the encoding, the ranges, the NTRU equation, the length bounds and any\n"
     "embedded public key, and names the first test that fails.\n",
     run_check},
    {SOLVE, "solve", " --q Q [FILE]", 1, "solve the NTRU equation for your own f and g",
     "FILE has f and g as two lines of integers, constant term first; brackets and\n"
     "commas are allowed. The canonical F and G are printed the same way.\n"
     "The degree is a power of two from 2 to 1024, entries are from -127 to 127, and\n"
     "their squares add up to at most 131072.\n",
     run_solve},
    {SIGN, "sign", " --key KEY [FILE]", 1, "sign a file with a Falcon key",
     "The signature is detached, in Falcon's round-3 form.\n", run_sign},
    {VERIFY, "verify", " --key PUBLIC --signature SIG [FILE]", 1, "verify a Falcon signature",
     "The exit status is 0 for a good signature and 1 for a bad one.\n", run_verify},
    {LIST, "list", "", 0, "show the schemes, and the back ends that this CPU runs", "Sizes are in bytes.\n",
     run_list},
    {BENCH, "bench", "", 0, "time key generation",
     "It times a key and its two wire encodings, on one thread, over fresh seeds.\n", run_bench},
    {0},
};
