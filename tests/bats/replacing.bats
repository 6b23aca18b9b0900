#!/usr/bin/env bats
# What --force must not lose or mix up, and batches that stop.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

SAMPLES=$ROOT/tests/fixtures/samples

@test "convert does not rewrite a file that holds more than the key" {
    echo secret >words
    openssl genpkey -algorithm ed25519 | sed 's/PRIVATE/EC PRIVATE/' >other
    echo "seed: $SEED" >notes
    for more in "$SAMPLES/certificate.pem" "$SAMPLES/rsa-certificate.pem" "$SAMPLES/encrypted-pkcs8.pem" other notes; do
        for order in cat tac; do
            printf '%s\n' "$SAMPLES/key.pem" "$more" | "$order" | xargs -d '\n' cat >bundle
            cp bundle before
            refuses 2 "would be lost" ntrugen convert bundle --new-passphrase-file words "${CHEAP[@]}" --out bundle --force
            # shellcheck disable=SC2094
            refuses 2 "would be lost" ntrugen convert -f der --out ./bundle --force <bundle
            cmp bundle before
            ntrugen convert bundle | cmp - "$SAMPLES/key.pem"
        done
    done
    ntrugen keygen >pair.pem
    ntrugen convert pair.pem --new-passphrase-file words "${CHEAP[@]}" --out pair.pem --force
}

@test "a restored key is not encrypted over a file whose other links would keep it plain" {
    echo secret >words
    pair id
    ln id link
    refuses 3 "other hard links" pair id --new-passphrase-file words "${CHEAP[@]}" --force
    cmp id link
    rm link
    pair id --new-passphrase-file words "${CHEAP[@]}" --force
}

@test "a public key is not written beside another private key" {
    pair id --index 1
    pair other
    cp id.pub before
    refuses 3 "holds another key" ntrugen keygen --seed "$SEED" --public-only --out id --force
    refuses 3 "holds another key" ntrugen keygen --save-seed seed --public-only --out id --force
    refuses 3 "holds another key" ntrugen pubkey other --out id.pub --force
    refuses 3 "holds another key" ntrugen convert other.pub --out id.pub --force
    cmp id.pub before
    rm id.pub
    refuses 3 "holds another key" ntrugen keygen --seed "$SEED" --public-only --out id
    holds before id other other.pub
}

@test "that holds for an encrypted key, for json and in a batch" {
    echo secret >words
    pair sealed --index 1 --new-passphrase-file words "${CHEAP[@]}"
    pair record --index 1 -f json
    pair k300 -s falcon-8
    for name in sealed record; do
        refuses 3 "another key" ntrugen keygen --seed "$SEED" --public-only --out "$name" --force
    done
    refuses 3 "k300 exists" pair 'k{index}' -s falcon-8 --public-only --count 400 --force
    ntrugen check k300 k300.pub
}

@test "a lost public key is made again beside its own private key, or beside its seed" {
    pair 'k{index}' --count 2
    rm k0.pub k1.pub
    pair 'k{index}' --count 2 --public-only
    ntrugen check k1 k1.pub
    ntrugen pubkey k1 --out k1.pub --force
    echo "$SEED" >seed
    ntrugen keygen --seed-file seed --public-only --out seed
    cmp seed.pub k0.pub
}

@test "a private key that is written beside another public key points it out" {
    pair id --index 1
    pair other
    run -0 --separate-stderr ntrugen convert other --out id --force --quiet
    says "id.pub belongs to another key"
    ntrugen pubkey id --out id.pub --force
    run -0 ntrugen convert other --out id --force
    assert_output ""
}

@test "an interrupted batch gives the options that finish it" {
    # shellcheck disable=SC2016
    run -143 on_terminal wait " keys" signal 15 -- \
        sh -c 'exec ntrugen keygen -s falcon-8 --save-seed seed --index 5 --count 1000000000 -f hex >keys'
    [[ $output =~ resume\ with\ --index\ ([0-9]+)\ --count\ ([0-9]+),\ and\ --seed-file ]]
    next=${BASH_REMATCH[1]}
    assert_equal "$((next + BASH_REMATCH[2])) $(wc -l <keys)" "1000000005 $((next - 5))"
    ntrugen keygen --seed-file seed --index $((next - 1)) -f hex | cmp - <(tail -1 keys)
}

@test "a batch whose seed is not kept is not said to be resumable" {
    touch k4100
    run -3 --separate-stderr ntrugen keygen -s falcon-4 --count 4200 -f hex --out 'k{index}'
    says "stopped at index 4096"
    refute_regex "$stderr" resume
}
