#!/usr/bin/env bats
# Our NIST API and pqcrypto-falcon's take each other's keys, signatures and signed messages.
bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    echo "a message" >message
    echo "another message" >forged
    : >empty
}

ours() {
    ./ours "$@"
}

theirs() {
    nist "$variant" "$@"
}

# signs_for SIGNER VERIFIER
signs_for() {
    for text in message empty; do
        "$1" signature key "$text" detached
        "$2" verify key.pub "$text" detached
        run -1 "$2" verify key.pub forged detached

        "$1" sign key "$text" signed
        "$2" open key.pub signed opened
        cmp "$text" opened
    done
    "$1" sign key message signed
    LC_ALL=C sed -i 's/a message/a massage/' signed
    run -1 "$2" open key.pub signed opened
}

exchanges() {
    local variant=$1 root=$BATS_TEST_DIRNAME/../.. build
    build=$(dirname "$(command -v ntrugen)")
    cc -Wall -Wextra -Werror -I"$root/include/ntrugen/nist/$variant" "$BATS_TEST_DIRNAME/nist.c" \
        "$build/libntrugen-nist.a" "$build/libntrugen.a" -o ours
    [[ $(ours keypair key.pub key) == "${variant^}" ]]
    for maker in ours theirs; do
        "$maker" keypair key.pub key
        signs_for ours theirs
        signs_for theirs ours
    done
}

@test "NIST's API: falcon-512" {
    exchanges falcon-512
}

@test "NIST's API: falcon-1024" {
    exchanges falcon-1024
}

@test "NIST's API: falcon-padded-512" {
    exchanges falcon-padded-512
}

@test "NIST's API: falcon-padded-1024" {
    exchanges falcon-padded-1024
}
