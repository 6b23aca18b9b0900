#!/usr/bin/env bats
# What earlier releases stored opens, whole. tests/released has their files.

load common

@test "every stored seed, passphrase and key gives its fingerprint" {
    local opened=0
    for table in "$ROOT"/tests/released/*/open.tsv; do
        cd "${table%/*}"
        while IFS=$'\t' read -r fingerprint arguments <&4; do
            echo "$arguments"
            read -ra words <<<"$arguments"
            assert_equal "$(ntrugen "${words[@]}" --format json | jq -r .fingerprint)" "$fingerprint"
            opened=$((opened + 1))
        done 4< <(tail -n +2 open.tsv)
    done
    ((opened >= 20))
}

@test "a stored private key is written again as it was" {
    cd "$ROOT/tests/released/da13b27"
    # These hold the public key after the private one.
    for key in openssl.pem bc.pem hawk-compact.pem toy.pem; do
        cat <(ntrugen convert "$key") <(ntrugen pubkey "$key") | cmp - "$key"
    done
    ntrugen convert fn-dsa.raw -f raw | cmp - fn-dsa.raw
    ntrugen convert bat.hex -f hex | cmp - bat.hex
}
