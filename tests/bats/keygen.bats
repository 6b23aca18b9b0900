#!/usr/bin/env bats
# keygen: schemes, seeds, batches and output.
# shellcheck disable=SC2153,SC2154 # common.bash sets $SEED, and bats $stderr.

load common

sha() {
    sha256sum "$@" | cut -c1-64
}

@test "the first known answer of each scheme and generator" {
    checked=0
    while read -r scheme rng seed index _ private compact public; do
        make=(ntrugen keygen --quiet -s "$scheme" --rng "$rng" --seed "$seed" --index "$index" -f raw)
        "${make[@]}" --out key --force
        assert_equal "$(sha key) $(sha key.pub)" "$private $public"
        [[ $compact == - ]] || assert_equal "$("${make[@]}" --compact | sha)" "$compact"
        ((++checked))
    done < <(tail -n +2 "$ROOT/tests/vectors/keys.tsv" | awk '!seen[$1, $2]++')
    ((checked >= 15))
}

@test "a batch gives a known run, in order, whatever the jobs" {
    read -r scheme rng seed count digest < <(grep -m1 '^falcon-8' "$ROOT/tests/vectors/runs.tsv")
    for jobs in 1 2 7; do
        ntrugen keygen -s "$scheme" --rng "$rng" --seed "$seed" --count "$count" -j "$jobs" -f json >keys
        assert_equal "$(jq -j '.private, .public' keys | unhex | sha)" "$digest"
        jq -se "map(.index) == [range($count)]" keys
    done
}

@test "every back end gives the same key" {
    for backend in $(ntrugen list --json | jq -r '.backends[]'); do
        assert_equal "$(made --seed "$SEED" --backend "$backend")" "$(made --seed "$SEED" --backend auto)"
    done
}

@test "the defaults are falcon-512, shake256, index 0, pem and a fresh seed" {
    assert_equal "$(made --seed "$SEED")" "$(made --seed "$SEED" -s falcon-512 --rng shake256 --index 0)"
    run -0 --separate-stderr ntrugen keygen
    assert_equal "$stderr" ""
    assert_equal "$(grep BEGIN <<<"$output" | xargs -d '\n')" "-----BEGIN PRIVATE KEY----- -----BEGIN PUBLIC KEY-----"
    [[ $(made) != "$(made)" ]]
}

@test "scheme names take any case and separator, and families take a degree" {
    while read -r expected words; do
        # shellcheck disable=SC2086
        assert_equal "$(ntrugen keygen -f json $words | jq -r .scheme)" "$expected"
    done <<'END'
falcon-256 -s FALCON256
falcon-4 -s Falcon_4
falcon-512 -s falcon
falcon-64 -n 64
hawk-1024 -s hawk -n 1024
hawk-256 -s hawk-256 -n 256
bat-257-512 -s bat-512
bat-257-512 -s BAT
bat-128-256 -s bat_128_256
bat-769-1024 -s bat1024
END
    refuses 2 "ntrugen list" ntrugen keygen -s falcon-513
    refuses 2 "ntrugen list" ntrugen keygen -s bat-128-512
    refuses 2 "hawk has no degree 128" ntrugen keygen -s hawk -n 128
    refuses 2 "contradicts" ntrugen keygen -s falcon-512 -n 1024
}

@test "a withdrawn or research scheme gets one line, and its key" {
    for scheme in hawk-512 falcon-256 bat-256; do
        run -0 --separate-stderr ntrugen keygen -s "$scheme"
        assert_output --partial "PRIVATE KEY"
        assert_equal "${#stderr_lines[@]}" 1
        assert_regex "$stderr" "withdrawn|research"
    done
    run -0 --separate-stderr ntrugen keygen -s hawk --quiet
    assert_equal "$stderr" ""
}

@test "a seed gives one key as an argument, in hex and as plain bytes" {
    for seed in "$SEED" "$SEED$SEED"; do
        echo "$seed" >text
        unhex <text >plain
        assert_equal "$(made --seed-file text)" "$(made --seed "$seed")"
        assert_equal "$(made --raw-seed-file - <plain)" "$(made --seed "$seed")"
    done
}

@test "a bad seed is refused with the way out" {
    refuses 2 "openssl rand -hex 32" ntrugen keygen --seed "${SEED:2}"
    refuses 2 "65 bytes" ntrugen keygen --seed "$SEED${SEED}00"
    refuses 2 "--from-passphrase" ntrugen keygen --seed "correct horse"
    refuses 2 "do not go together" ntrugen keygen --seed "$SEED" --seed-file text
    for start in 00 23ff; do
        unhex <<<"$start${SEED//0a/0c}" | tr -d '\r' >plain
        refuses 1 "--raw-seed-file" ntrugen keygen --seed-file plain
    done
    printf %s "$SEED" >text
    refuses 1 "use --seed-file" ntrugen keygen --raw-seed-file text
    refuses 3 "missing" ntrugen keygen --seed-file missing
}

@test "a 40-byte seed for hawk-1024 is refused with a pointer to convert" {
    refuses 2 "ntrugen convert" ntrugen keygen -s hawk-1024 --seed "$SEED${SEED:0:16}"
    made -s hawk-512 --seed "$SEED${SEED:0:16}"
}

@test "--expect writes nothing unless this is the key" {
    right=$(made --seed "$SEED")
    refuses 1 "not the expected" ntrugen keygen --seed "$SEED" --index 1 --expect "$right" --out key
    refuses 2 "64 hex digits" ntrugen keygen --seed "$SEED" --expect "${right:0:16}"
    holds
    pair key --expect "${right^^}"
    holds key key.pub
}

@test "an option without effect names what was probably meant" {
    refuses 2 "--from-passphrase" ntrugen keygen --passphrase-file words
    refuses 2 "--from-passphrase" ntrugen keygen --salt "long enough"
    refuses 2 "--save-seed" ntrugen keygen --index 3
    refuses 2 "--save-seed" ntrugen keygen --public-only
    refuses 2 "--seed-file" ntrugen keygen --expect "$SEED"
    refuses 2 "--encrypt" ntrugen keygen --argon2-memory 8
    refuses 2 "--encrypt" ntrugen keygen --argon2-passes 2
    refuses 2 "fresh seed" ntrugen keygen --seed "$SEED" --save-seed seed
    refuses 2 "private key" ntrugen keygen --seed "$SEED" -s hawk --public-only --compact
    holds
}

@test "a form that the scheme lacks is a usage error" {
    refuses 2 "no compact form" ntrugen keygen --compact
    refuses 2 "do not go together" ntrugen keygen -s hawk --compact --full
    refuses 2 "no der form" ntrugen keygen -s bat -f der
    refuses 2 "no der form" ntrugen keygen -s falcon-256 -f der
    refuses 2 "--full" ntrugen keygen -s hawk --compact -f der
    refuses 2 "falcon-512 and falcon-1024" ntrugen keygen -s hawk --dialect bouncycastle
    refuses 2 "raw or hex" ntrugen keygen --dialect itzmeanjan
    refuses 2 "pem or der" ntrugen keygen --dialect bouncycastle -f hex
    refuses 2 "round-3" ntrugen keygen --dialect fn-dsa-0.4 -f json
    refuses 2 "pem" ntrugen keygen --encrypt -f hex
}

@test "without --out, der, raw, hex and base64 give the private key alone" {
    for format in der raw hex base64; do
        pair "$format" -f "$format"
        ntrugen keygen --seed "$SEED" -f "$format" | cmp - "$format"
    done
    assert_equal "$(<hex)" "$(hex raw)"
    assert_equal "$(<base64)" "$(base64 -w0 raw)"
    ntrugen keygen -s bat | grep -qx -- "-----BEGIN NTRUGEN BAT-257-512 PRIVATE KEY-----"
}

@test "json has the wire bytes, the fingerprint, the generator and the index" {
    pair key -f raw --index 18446744073709551615
    run -0 ntrugen keygen --seed "$SEED" --index 18446744073709551615 -f json
    assert_output "$(printf '{"scheme":"falcon-512","fingerprint":"%s","public":"%s","private":"%s",%s}' \
        "$(openssl dgst -shake256 -xoflen 32 -r key.pub | cut -c1-64)" "$(hex key.pub)" "$(hex key)" \
        '"rng":"shake256","index":18446744073709551615')"
    refuses 2 "last index" ntrugen keygen --seed "$SEED" --index 18446744073709551615 --count 2
}

@test "--public-only writes no secret" {
    pair key
    ntrugen keygen --seed "$SEED" --public-only | cmp - key.pub
    ntrugen keygen --seed "$SEED" --public-only -f json --count 3 | jq -se 'length == 3 and all(has("private") | not)'
    pair other --public-only
    cmp other.pub key.pub
    pair json -f json
    jq -e 'has("private") | not' json.pub
    holds json json.pub key key.pub other.pub
}

@test "--out reports both names and the fingerprint" {
    run -0 --separate-stderr ntrugen keygen --out key
    assert_output ""
    says "key and key.pub, fingerprint $(field fingerprint key)"
    ntrugen check key key.pub
}

@test "a batch to files needs {index}, and one in raw or der needs files" {
    refuses 2 "{index}" ntrugen keygen --count 2 --out key
    refuses 2 "--out" ntrugen keygen --count 2 -f raw
    refuses 2 "--out" ntrugen keygen --count 2 -f der --out -
    mkdir 9 10
    pair '{index}/k{index}' --index 9 --count 2 -f der
    holds 10 10/k10 10/k10.pub 9 9/k9 9/k9.pub
    ntrugen check 10/k10 10/k10.pub --expect "$(made --seed "$SEED" --index 10)"
}

@test "a batch to files is synced in groups" {
    faulty FAULT_LOG=../log ntrugen keygen --seed "$SEED" -s falcon-8 --count 600 -f hex --out 'k{index}'
    ntrugen keygen --seed "$SEED" -s falcon-8 --count 600 -f hex | cmp - <(cat k{0..599})
    assert_equal "$(find . -type f | wc -l)" 1200
    assert_equal "$(grep -E 'write|rename|^link' ../log | uniq | grep -c write)" 3
    # Only Linux can sync many files with one call.
    [[ ${NTRUGEN_FIRST-} == */plain ]] || (($(grep -c sync ../log) <= 12))
}

@test "one key starts no thread, and a batch's allocations do not grow with its count" {
    faulty FAULT_LOG=one ntrugen keygen --jobs 4 >/dev/null
    run -1 grep thread one
    skip_under_sanitizer
    for count in 600 1800; do
        mkdir "$count"
        faulty FAULT_LOG="log$count" ntrugen keygen -s falcon-8 -j 2 --count "$count" --out "$count/{index}"
    done
    assert_equal "$(grep -c allocate log1800)" "$(grep -c allocate log600)"
}

@test "binary output to a terminal is refused" {
    run -2 on_terminal -- ntrugen keygen -f raw
    assert_output --partial "terminal"
    run -2 on_terminal -- ntrugen keygen -f der
    run -0 on_terminal -- ntrugen keygen -f hex
}

@test "a long batch shows progress on a terminal" {
    run -130 on_terminal wait "of 1000000000 keys" type $'\003' -- \
        sh -c 'exec ntrugen keygen --count 1000000000 >/dev/null'
}

@test "an undecided seed is drawn again only while nothing depends on it" {
    faulty FAULT_LOG=log ntrugen keygen >/dev/null
    UNDECIDED_INDEX=0 faulty FAULT_LOG=log_again ntrugen_undecided keygen >/dev/null
    assert_equal "$(grep -c entropy log) $(grep -c entropy log_again)" "1 2"
    UNDECIDED_INDEX=0 ntrugen_undecided keygen --save-seed seed --out key
    assert_equal "$(made --seed-file seed)" "$(field fingerprint key)"
    UNDECIDED_INDEX=0 refuses 1 "no key at index 0" ntrugen_undecided keygen --seed-file seed
}

@test "an undecided key stops a batch, after the keys before it" {
    UNDECIDED_INDEX=40 run -1 --separate-stderr ntrugen_undecided keygen -s falcon-16 --count 99 -j 3 -f json
    says "stopped at index 40"
    jq -se 'map(.index) == [range(40)]' <<<"$output"
    UNDECIDED_INDEX=2 refuses 1 "stopped at index 2" ntrugen_undecided keygen --count 9 --out 'k{index}'
    holds k0 k0.pub k1 k1.pub
}
