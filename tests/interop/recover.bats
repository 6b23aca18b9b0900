#!/usr/bin/env bats
# We recover the keys that other libraries make from fresh seeds. scripts/check/interop fetches them and runs this.
bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# recovers LIBRARY DEGREE SEED_BYTES SOURCE [DIALECT]: told only the public key, we find the source, and write
# the library's own bytes. A failure shows its seed.
recovers() {
    local seed public private reading=()
    [[ -z ${5-} ]] || reading=(--input-dialect "$5")
    seeded_keygen "$1" "$2" "$3" 3 >keys
    [[ $(wc -l <keys) -eq 3 ]]
    while read -r seed public private _; do
        echo "$seed" | tee seed
        echo "$public" >public
        run -0 ntrugen recover --seed-file seed --public public "${reading[@]}" --format hex --out key --force \
            ${5:+--dialect "$5"}
        [[ $output == *"$4"* ]]
        [[ $(<key) == "$private" && $(<key.pub) == "$public" ]]
    done <keys
}

@test "we recover noble's keys" {
    recovers noble 512 48 reference
    recovers noble 1024 48 reference
}

@test "we recover Bouncy Castle's keys" {
    recovers bouncycastle 512 48 reference
    recovers bouncycastle 1024 48 reference
}

@test "we recover the keys of fn-dsa-kgen 0.3" {
    recovers fn-dsa-0.3 512 32 fn-dsa-0.3
    recovers fn-dsa-0.3 1024 32 fn-dsa-0.3
}

@test "we recover the keys of fn-dsa-kgen 0.4" {
    recovers fn-dsa-0.4 512 32 fn-dsa-0.4 fn-dsa-0.4
    recovers fn-dsa-0.4 1024 32 fn-dsa-0.4 fn-dsa-0.4
}

@test "we recover Algorand's keys, from seeds of any size" {
    for size in 1 32 48 1024; do
        recovers algorand-falcon 1024 $size reference
    done
}

@test "Algorand signs with a recovered key, and we verify when told the form" {
    recovers algorand-falcon 1024 32 reference
    ntrugen convert key --format raw --out raw
    echo "a message" >message
    echo "another message" >forged
    "$ALGORAND_PYTHON" "$PEER_SOURCES/algorand.py" sign raw message >signature
    ntrugen verify --key public --signature signature --signature-form algorand message
    run -1 ntrugen verify --key public --signature signature --signature-form algorand forged
    run ! ntrugen verify --key public --signature signature message
    [[ $output == *--signature-form* ]]
}
