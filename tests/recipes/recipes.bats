#!/usr/bin/env bats
# Runs the code in the documentation as it stands there. ntrugen and example_keygen are on the path.
# shellcheck disable=SC2154 # common.bash sets $root.

load common

@test "every recipe has a test in this directory" {
    [[ $(grep -c '^```sh' "$root/docs/recipes.md") == $(cat "$BATS_TEST_DIRNAME"/*.bats | grep -cE '^ +(run -0 )?recipe "[^"]*"$') ]]
}

@test "back up and restore from a seed" {
    recipe "Back up and restore from a seed"
    cmp signing.key.pub restored.key.pub
    [[ $(ntrugen inspect restored.key) == *falcon-1024* ]]
}

@test "an encrypted backup" {
    recipe "An encrypted backup"
    cmp signing.key.pub restored.key.pub
    grep -q ENCRYPTED backup.seed
    grep -q ENCRYPTED restored.key
}

@test "a Hawk key in full form" {
    recipe "Hawk keys for other software"
    [[ $(wc -c <hawk.sk) -eq 184 ]]
}

@test "many keys from one seed" {
    recipe "Many keys from one seed"
    cmp devices/42.key replacement.key
    [[ $(sort -u public.jsonl | wc -l) == 100 ]]
    sed -n 43p public.jsonl | grep -qF "$(ntrugen pubkey --format hex replacement.key)"
}

@test "shards give the bytes of one run" {
    export PARALLEL_HOME=$PWD
    recipe "Shards across machines"
    ntrugen keygen --seed-file fleet.seed --count 1000 --public-only --format json | cmp - public.jsonl
}

@test "a raw key goes to another dialect and back" {
    recipe "Raw keys, and other libraries' dialects"
    [[ $(ntrugen inspect fn-dsa.key) == *fn-dsa-0.4* ]]
}

@test "OpenSSL parses our public key" {
    run -0 recipe "OpenSSL"
    [[ $output == *OBJECT*:@(1.3.9999.3.11|falcon512)* ]]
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
