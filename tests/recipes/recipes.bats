#!/usr/bin/env bats
# Runs the code in the documentation as it stands there. ntrugen and example_keygen are on the path.
bats_require_minimum_version 1.5.0

setup() {
    root=$BATS_TEST_DIRNAME/../..
    cd "$BATS_TEST_TMPDIR" || return
}

# block PAGE HEADING: the first block of code under that heading.
block() {
    awk -v heading="$2" '
        inside && /^```/ { exit }
        inside { print }
        found && /^```/ { inside = 1 }
        /^#+ / && substr($0, index($0, " ") + 1) == heading { found = 1 }
        END { exit !inside }' "$root/$1"
}

# recipe HEADING [PAGE]
recipe() {
    block "${2:-docs/recipes.md}" "$1" >recipe.sh
    bash -eu -o pipefail recipe.sh
}

@test "every recipe has a test here" {
    [[ $(grep -c '^```sh' "$root/docs/recipes.md") == $(grep -cE '^ +(run -0 )?recipe "[^"]*"$' "$BATS_TEST_FILENAME") ]]
}

@test "back up and restore from a seed" {
    recipe "Back up and restore from a seed"
    cmp signing.key.pub restored.key.pub
    [[ $(ntrugen inspect restored.key) == *falcon-1024* ]]
}

@test "many keys from one seed" {
    recipe "Many keys from one seed"
    cmp devices/42.key replacement.key
    [[ $(sort -u public.jsonl | wc -l) == 100 ]]
    sed -n 43p public.jsonl | grep -qF "$(ntrugen pubkey --format hex replacement.key)"
}

@test "shards give the bytes of one run" {
    command -v parallel || skip "GNU parallel is not installed"
    export PARALLEL_HOME=$PWD
    recipe "Shards across machines"
    ntrugen keygen --seed-file fleet.seed --count 1000 --public-only --format json | cmp - public.jsonl
}

@test "a raw key goes to another dialect and back" {
    recipe "Raw keys, and other libraries' dialects"
    [[ $(ntrugen inspect fn-dsa.key) == *fn-dsa-0.4* ]]
}

@test "OpenSSL parses our public key" {
    command -v openssl || skip "OpenSSL is not installed"
    run -0 recipe "OpenSSL"
    [[ $output == *OBJECT*:@(1.3.9999.3.11|falcon512)* ]]
}

@test "OpenSSL signs with our key" {
    openssl list -providers -provider oqsprovider || skip "oqs-provider is not installed"
    recipe "Signing with oqs-provider"
}

@test "Bouncy Castle signs with a converted key" {
    [[ ${BOUNCYCASTLE_JAR-} ]] || skip "scripts/check/interop runs this"
    cp "$root/examples/BouncyCastle.java" .
    recipe "Bouncy Castle"
}

@test "the README's tour works" {
    recipe "Use" README.md
}

@test "the library's example is the one in the docs, and makes a valid pair" {
    block docs/library.md "Example" | diff - "$root/examples/keygen.c"
    example_keygen >pair.pem
    [[ $(grep -c BEGIN pair.pem) == 2 ]]
    ntrugen check pair.pem
}
