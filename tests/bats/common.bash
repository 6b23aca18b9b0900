# shellcheck shell=bash
# Shared by every suite. Each test starts in an empty directory, with the built command first in PATH.
# shellcheck disable=SC2034,SC2154 # The suites use these variables, and bats sets $stderr.

bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILD=${NTRUGEN_BUILD:-$ROOT/build}
# NTRUGEN_FIRST is a directory with another build of the command.
PATH=${NTRUGEN_FIRST:-$BUILD}:$BUILD:$PATH
SEED=000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
CHEAP=(--argon2-memory 1 --argon2-passes 1)

setup() {
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
    umask 022
}

# refuses STATUS TEXT COMMAND...: it exits with STATUS, prints no data, and says TEXT.
refuses() {
    run --separate-stderr "${@:3}"
    assert_equal "$status: $output" "$1: "
    says "$2"
}

says() {
    [[ $stderr == *"$1"* ]] || fail "standard error lacks '$1': $stderr"
}

# holds NAME...: the directory has these files, in this order, and no others.
holds() {
    assert_equal "$(find . -mindepth 1 -printf '%P\n' | LC_ALL=C sort | xargs)" "$*"
}

mode() {
    stat -c %a "$1"
}

hex() {
    od -An -v -tx1 "$@" | tr -d ' \n'
}

unhex() {
    tr -d '\n' | tr a-f A-F | basenc --base16 -d
}

# field NAME [ARGUMENT]...: one field of what inspect shows.
field() {
    ntrugen inspect --json "${@:2}" | jq -r ".$1"
}

# made [ARGUMENT]...: the fingerprint of the key that keygen makes.
made() {
    ntrugen keygen --quiet --format json "$@" | jq -er .fingerprint
}

# pair NAME [ARGUMENT]...: a known key, in NAME and NAME.pub.
pair() {
    ntrugen keygen --quiet --seed "$SEED" --out "$@"
}

# flip FILE OFFSET: changes the lowest bit of one byte.
flip() {
    printf '%02x' $((0x$(hex -j "$2" -N 1 "$1") ^ 1)) | unhex | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

# faulty [FAULT_NAME=VALUE]... COMMAND...: see faults.c.
faulty() {
    env LD_PRELOAD="$BUILD/libfaults.so" ASAN_OPTIONS=verify_asan_link_order=0 "$@"
}

without_terminal() {
    setsid --wait "$@" </dev/null
}

# within_memory MIB COMMAND...
within_memory() (
    ulimit -v $(($1 * 1024))
    "${@:2}"
)

skip_under_sanitizer() {
    [[ -z ${NTRUGEN_SANITIZE-} ]] || skip "a sanitizer needs more address space"
}

needs() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}
