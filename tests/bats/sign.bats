#!/usr/bin/env bats
# sign and verify.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

@test "a signature verifies for its message and key alone" {
    echo message >message
    for degree in 512 1024; do
        pair key -n "$degree" --force
        pair other -n "$degree" --index 1 --force
        ntrugen sign --key key message --out sig --force
        ntrugen verify --key key.pub --signature sig message
        ntrugen verify --key key --signature sig <message
        refuses 1 "bad signature" ntrugen verify --key key.pub --signature sig key
        refuses 1 "bad signature" ntrugen verify --key other.pub --signature sig message
    done
}

@test "signatures are compressed or padded, raw, hex or base64, and never the same" {
    pair key
    ntrugen sign --key key /dev/null >first
    ntrugen sign --key key /dev/null >second
    run -1 cmp -n 41 first second
    ntrugen sign --key key --padded /dev/null >padded
    ntrugen sign --key key --padded --format hex /dev/null >text
    assert_equal "$(wc -c <padded) $(wc -c <text)" "666 1333"
    fold text | sed 's/$/\r/' >folded
    ntrugen sign --key key --format base64 /dev/null >line
    base64 -d line | base64 >wrapped
    for signature in first padded text folded line wrapped; do
        ntrugen verify --key key.pub --signature "$signature" /dev/null
    done
}

@test "a damaged signature is refused" {
    pair key
    ntrugen sign --key key --padded key >sig
    head -c 600 sig >short
    cat sig <(printf '\0') >long
    base32 sig >text
    flip sig 100
    for signature in sig short long text; do
        refuses 1 "$signature" ntrugen verify --key key.pub --signature "$signature" key
    done
}

@test "a signature of another degree names the key's" {
    pair key
    pair other -n 1024
    ntrugen sign --key key key --out sig
    refuses 1 "not a round-3 signature by a falcon-1024 key" ntrugen verify --key other.pub --signature sig key
}

@test "a message larger than memory is streamed, from a pipe or a file" {
    skip_under_sanitizer
    pair key
    truncate -s 40M large
    within_memory 32 ntrugen sign --key key --out sig < <(cat large)
    within_memory 32 ntrugen verify --key key.pub --signature sig large
    echo >>large
    run -1 ntrugen verify --key key.pub --signature sig large
}

@test "Hawk, BAT and public keys get a clear refusal" {
    for scheme in hawk bat; do
        pair "$scheme" -s "$scheme"
        refuses 1 "only Falcon" ntrugen sign --key "$scheme" /dev/null
        refuses 1 "only Falcon" ntrugen verify --key "$scheme.pub" --signature "$scheme" /dev/null
    done
    pair key
    refuses 1 "needs the private one" ntrugen sign --key key.pub /dev/null
    refuses 2 "--key is required" ntrugen sign /dev/null
    refuses 2 "--signature is required" ntrugen verify --key key.pub /dev/null
    run -2 on_terminal -- ntrugen sign --key key /dev/null
}

@test "a key in the fn-dsa dialect is told that FN-DSA's signatures are out of scope" {
    pair key -f raw --dialect fn-dsa-0.4
    run -0 --separate-stderr ntrugen sign --key key key --out sig
    says "FN-DSA"
    run -0 --separate-stderr ntrugen verify --key key.pub --input-dialect fn-dsa-0.4 --signature sig key
    says "FN-DSA"
}
