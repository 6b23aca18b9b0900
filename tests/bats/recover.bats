#!/usr/bin/env bats
# recover: keys from the seeds of other libraries.
# shellcheck disable=SC2030,SC2031,SC2153,SC2154 # late_key and common.bash set variables, and bats $stderr.

load common

VECTORS=$ROOT/tests/vectors/recovery.tsv

# Sets $seed, $print and $skipped from a falcon-512 key that is not its seed's first valid candidate.
late_key() {
    read -r _ _ _ seed print _ skipped < <(awk -v source="$1" '$1 == source && $3 == "falcon-512" && $7 > 0' "$VECTORS")
    ((skipped > 0))
}

@test "a key of each source and degree is found, by fingerprint and by public key, and the source is named" {
    checked=0
    while read -r source _ scheme seed print private _; do
        run -0 --separate-stderr ntrugen recover --seed "$seed" --expect "$print" -f raw --out key --force
        says "$scheme key in the source $source"
        assert_equal "$(sha256sum key | cut -c1-64) $(mode key)" "$private 600"
        ntrugen recover --seed "$seed" --public key.pub -f raw | cmp - key
        ntrugen recover --seed "$seed" --public key.pub --from "${source^^}" --scheme "$scheme" -f raw | cmp - key
        ((++checked))
    done < <(tail -n +2 "$VECTORS" | awk '!seen[$1, $3]++')
    assert_equal "$checked" $((2 * $(ntrugen list --json | jq '.sources | length')))
}

@test "it never guesses" {
    refuses 2 "first valid candidate" ntrugen recover --seed "$SEED" --from reference --scheme falcon-512
    refuses 2 "needs the seed" ntrugen recover --expect "$SEED"
    refuses 2 "--from SOURCE" ntrugen recover --seed "$SEED" --candidates 2
    refuses 2 "do not go together" ntrugen recover --seed "$SEED" --candidates 2 --expect "$SEED"
    refuses 2 "ntrugen list" ntrugen recover --seed "$SEED" --expect "$SEED" --from nowhere
    refuses 2 "falcon-512 and falcon-1024" ntrugen recover --seed "$SEED" --expect "$SEED" -s hawk
}

@test "no match has status 1, and writes nothing" {
    late_key fn-dsa-0.3
    refuses 1 "leave out --from" ntrugen recover --seed "$seed" --expect "$print" --from fn-dsa-0.4 --out key
    refuses 1 "leave out --from" ntrugen recover --seed "$seed" --expect "$print" -n 1024 --from fn-dsa-0.3 --out key
    holds
    ntrugen keygen --save-seed own --out key
    refuses 1 "ntrugen keygen" ntrugen recover --seed-file own --public key.pub
    refuses 1 "leave --scheme out" ntrugen recover --seed "$seed" --public key.pub -s falcon-1024
    refuses 1 "not the expected" ntrugen recover --seed "$seed" --public key.pub --expect "$print"
    pair hawk -s hawk
    refuses 1 "is a hawk-512 key" ntrugen recover --seed "$seed" --public hawk.pub
}

@test "a seed has 1 to 1024 bytes, under each seed option" {
    for size in 1 1024; do
        head -c "$size" "$ROOT/tests/fixtures/samples/algorand.pk" >plain
        ntrugen recover --raw-seed-file plain --from reference -n 1024 --candidates 1 >public
        ntrugen recover --seed "$(hex plain)" --public public -s falcon | ntrugen check - public
        hex plain | ntrugen recover --seed-file - --public public | ntrugen check - public
    done
    base64 plain | ntrugen recover --seed-file - --public public | ntrugen check - public
    printf x >>plain
    refuses 1 "needs 1 to 1024" ntrugen recover --raw-seed-file plain --public public
    refuses 2 "needs 1 to 1024" ntrugen recover --seed "$(hex plain)" --public public
}

@test "--candidates prints public keys alone, in their order" {
    late_key fn-dsa-0.4
    list=(ntrugen recover --seed "$seed" --from fn-dsa-0.4 -s falcon-512 --candidates)
    "${list[@]}" $((skipped + 2)) -f json | jq -se --arg print "$print" \
        "length == $skipped + 2 and .[$skipped].fingerprint == \$print and all(has(\"private\") | not)"
    assert_equal "$("${list[@]}" 3 | grep BEGIN | uniq -c | xargs)" "3 -----BEGIN PUBLIC KEY-----"
    "${list[@]}" 2 --out 'c{index}'
    holds c0.pub c1.pub
    refuses 2 "none is written" "${list[@]}" 2 --encrypt
    run -0 --separate-stderr "${list[@]}" 4096 -f base64
    says "these ${#lines[@]} are all"
}

@test "it takes keygen's output options, and leaves the public key that it was given" {
    late_key reference
    echo secret >words
    ntrugen recover --seed "$seed" --expect "$print" --public-only -f hex --out key
    cp key.pub before
    ntrugen recover --seed "$seed" --public key.pub --out key --new-passphrase-file words "${CHEAP[@]}"
    cmp key.pub before
    ntrugen check key key.pub --passphrase-file words
    refuses 3 "key exists" ntrugen recover --seed "$seed" --public key.pub --out key
    assert_equal "$(ntrugen recover --seed "$seed" --public key.pub --dialect bouncycastle | field dialect)" bouncycastle
}

@test "the public key may be in fn-dsa's dialect" {
    late_key fn-dsa-0.4
    ntrugen recover --seed "$seed" --expect "$print" -f raw --dialect fn-dsa-0.4 --out theirs
    assert_equal "$(ntrugen recover --seed "$seed" --public theirs.pub | field fingerprint)" "$print"
}
