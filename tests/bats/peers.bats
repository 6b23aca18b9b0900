#!/usr/bin/env bats
# Keys and signatures that other implementations wrote.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

PEERS=$ROOT/tests/fixtures/peer-keys

# Sets $public, and the options that write ($form) and read ($hint) the key's own dialect.
describe() {
    local stem=${1%.key.pem}
    stem=${stem%.sk}
    public=${stem%.short}.pk form=(-f raw) hint=()
    [[ $1 != *.pem ]] || public=$stem.pub.pem form=(-f pem)
    case ${1##*/} in
    fn-dsa-*) form+=(--dialect fn-dsa-0.4) hint=(--input-dialect fn-dsa-0.4) ;;
    itzmeanjan-*) form+=(--dialect itzmeanjan) hint=(--input-dialect itzmeanjan) ;;
    oqs-padded-*) form+=(--dialect openssl-padded) ;;
    bc-[0-9]*) form+=(--dialect bouncycastle) ;;
    esac
}

@test "each private key gives its public file back, and converts away and back" {
    for key in "$PEERS"/*/*.sk "$PEERS"/*/*.key.pem; do
        echo "$key"
        describe "$key"
        ntrugen check "$key" "$public"
        ntrugen pubkey "$key" "${form[@]:0:2}" | cmp - "$public"
        for away in pem hex; do
            ntrugen convert "$key" -f "$away" | ntrugen convert "${form[@]}" | cmp - "$key"
            ntrugen convert "$public" "${hint[@]}" -f "$away" | ntrugen convert "${hint[@]}" "${form[@]}" | cmp - "$public"
        done
    done
}

@test "a key that is not canonical has no compact form" {
    refuses 1 "another key" ntrugen convert "$PEERS/hawk/hawk-1024-other-rounding.sk" --compact
    refuses 1 "another key" ntrugen convert "$PEERS/bat/bat-257-512-other-rounding.sk" --compact
    ntrugen convert "$PEERS/bat/bat-257-512.sk" --compact -f raw | cmp - "$PEERS/bat/bat-257-512.short.sk"
}

@test "their compressed and padded signatures verify" {
    cd "$PEERS/falcon"
    for signature in pqclean-*.{compressed,padded}.sig {oqs,bc}-*.sig; do
        key=${signature%%.*}.pk
        [[ -e $key ]] || key=${signature%%.*}.pub.pem
        ntrugen verify --key "$key" --signature "$signature" message.bin
    done
}
