#!/usr/bin/env bats
# How keys are read: pubkey, convert, inspect and check.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

@test "everything that is written is read back, whatever the file's name" {
    for scheme in falcon-4 $(ntrugen list --names); do
        pair key -s "$scheme" --force
        formats=(raw hex base64)
        [[ $scheme != hawk-* && $scheme != falcon-512 && $scheme != falcon-1024 ]] || formats+=(der)
        for format in "${formats[@]}"; do
            pair other.pem -s "$scheme" -f "$format" --force
            ntrugen convert other.pem | cmp - key
            ntrugen convert - <other.pem.pub | cmp - key.pub
            ntrugen pubkey -f "$format" <key | cmp - other.pem.pub
        done
    done
}

@test "convert keeps a key compact or full unless told otherwise" {
    for scheme in hawk-256 hawk-1024 bat-512; do
        pair full -s "$scheme" --force
        pair compact -s "$scheme" --compact --force
        ntrugen convert compact -f raw | ntrugen convert -f hex | ntrugen convert | cmp - compact
        ntrugen convert compact --full | cmp - full
        ntrugen convert full --compact | cmp - compact
        ntrugen check compact full.pub
    done
}

@test "pubkey and convert keep the dialect where the format has it" {
    pair plain
    for dialect in openssl-padded bouncycastle; do
        pair key --dialect "$dialect" --force
        ntrugen convert key -f der | ntrugen convert | cmp - key
        ntrugen pubkey key | cmp - key.pub
        ntrugen convert key -f raw | ntrugen convert | cmp - plain
        ntrugen convert key --dialect openssl | cmp - plain
    done
    for dialect in fn-dsa-0.4 itzmeanjan; do
        pair key --dialect "$dialect" -f raw --force
        assert_equal "$(ntrugen convert key -f hex)" "$(hex key)"
        ntrugen pubkey key -f raw | cmp - key.pub
        ntrugen convert key | cmp - plain
        assert_equal "$(ntrugen convert key -f json)" "$(ntrugen convert plain -f json)"
    done
}

@test "--dialect openssl turns a raw dialect into the round-3 bytes" {
    pair plain -f hex
    for dialect in fn-dsa-0.4 itzmeanjan; do
        pair key --dialect "$dialect" -f raw --force
        ntrugen convert key -f hex --dialect openssl | cmp - plain
        ntrugen pubkey key -f hex --dialect openssl | cmp - plain.pub
        ntrugen convert key.pub --input-dialect "$dialect" -f raw --dialect openssl | cmp - <(unhex <plain.pub)
    done
}

@test "a file of another sort is told what was wanted" {
    pair key
    echo 'not a key' >other
    refuses 1 "in PEM, DER, hex, base64 or raw form" ntrugen check other
    refuses 1 "key is PEM, not a seed" ntrugen keygen --seed-file key
    refuses 1 "--seed-file" ntrugen pubkey <<<"${SEED}0001020304050607"
}

@test "where bytes cannot tell, it asks for --input-dialect" {
    for dialect in fn-dsa-0.4 itzmeanjan; do
        pair key --dialect "$dialect" -f raw --force
        refuses 1 "--input-dialect" ntrugen inspect key.pub
        assert_equal "$(field fingerprint key.pub --input-dialect "$dialect")" "$(made --seed "$SEED")"
        ntrugen check key key.pub
    done
}

@test "older OIDs and keys without their header byte are read" {
    pair key
    for file in key key.pub; do
        for arc in 01 06; do
            ntrugen convert "$file" -f der | hex | sed "s/2bce0f030b/2bce0f03$arc/" | unhex | ntrugen convert | cmp - "$file"
        done
        ntrugen convert "$file" -f raw | tail -c +2 | ntrugen convert | cmp - "$file"
    done
}

@test "every reader takes --expect" {
    pair key
    ntrugen sign --key key key --out sig
    right=$(field fingerprint key)
    for words in pubkey convert inspect check "sign --key key -f hex" "verify --key key.pub --signature sig"; do
        read -ra command <<<"$words"
        ntrugen "${command[@]}" key --expect "$right"
        refuses 1 "not the expected" ntrugen "${command[@]}" key --expect "$SEED"
    done
}

@test "a private and a public block in one file must match" {
    pair key
    pair other --index 1
    cat key.pub key | ntrugen convert | cmp - key
    cat key other.pub >mixed
    refuses 1 "does not belong" ntrugen pubkey mixed
}

@test "a batch, json or a seed is not read as a key, and the error says so" {
    for format in pem hex; do
        ntrugen keygen --count 2 -f "$format" >keys
        refuses 1 "batch in one file" ntrugen check keys
    done
    ntrugen keygen -f json --save-seed seed >record
    refuses 1 "JSON" ntrugen check record
    refuses 1 "--seed-file" ntrugen check seed
}

# Prints the file as editors and mail programs might have left it.
untidy() {
    printf '\xef\xbb\xbf\r\n'
    sed 's/^/ \t/; s/$/ \r\n\r/' "$1" | head -c -5
}

@test "text may have CRLF, a byte order mark, blank lines, indentation and no last newline" {
    ntrugen keygen -s hawk --save-seed seed --out key
    ntrugen convert key -f hex >text
    untidy key | ntrugen convert | cmp - key
    untidy text | ntrugen convert | cmp - key
    assert_equal "$(untidy seed | made --seed-file -)" "$(field fingerprint key)"
}

@test "hex may have either case, any line length, 0x, spaces or colons" {
    pair key
    ntrugen convert key -f hex >text
    for change in 's/.*/\U&/' 's/.\{7\}/&\n/g' 's/^/0x/' 's/../0x& /g' 's/../&:/g; s/:$//'; do
        sed "$change" text | ntrugen convert | cmp - key
        # shellcheck disable=SC2001
        assert_equal "$(sed "$change" <<<"$SEED" | made --seed-file -)" "$(field fingerprint key)"
    done
}

@test "PEM may have any line length, and text around it" {
    pair key
    { echo "Here is the key:" && head -1 key && grep -v -- - key | tr -d '\n' && echo && tail -1 key && echo Bye; } >mail
    ntrugen convert mail | cmp - key
}

@test "a file over 1 MiB is refused at once, in little memory" {
    pair key
    { cat key && yes ""; } | head -c 1048576 >largest
    ntrugen check largest
    echo >>largest
    refuses 1 "1 MiB" ntrugen check largest
    skip_under_sanitizer
    for words in check "check key" "keygen --seed-file" "keygen --raw-seed-file" \
        "verify --key key key --signature"; do
        read -ra command <<<"$words"
        refuses 1 "1 MiB" within_memory 64 timeout 10 ntrugen "${command[@]}" /dev/zero
    done
    refuses 1 "256 MiB" within_memory 512 timeout 10 ntrugen solve --q 1 /dev/zero
    refuses 1 "1024 bytes" within_memory 64 timeout 10 ntrugen keygen --new-passphrase-file /dev/zero
}

@test "an error names the file and the cause, and shows no secret bytes" {
    pair key
    ntrugen convert key -f hex | fold | sed '3s/./x/' >typo
    refuses 1 "typo, line 3: a character is not a hex digit" ntrugen check typo
    head -9 key >short
    refuses 1 "short, line 10: the PEM block has no matching END" ntrugen check short
    iconv -t UTF-16 key >wide
    refuses 1 "wide: the text is in UTF-16" ntrugen check wide
    : >empty
    refuses 1 "empty: empty" ntrugen check empty
    refuses 3 "cannot read missing" ntrugen check missing
    refuses 3 "Is a directory" ntrugen check .
    echo "${SEED}x" >seed
    refuses 1 "seed, line 1" ntrugen keygen --seed-file seed
    refute_regex "$stderr" "[0-9a-f]{6}"
}

@test "check says which test failed, and other commands refuse the key too" {
    pair key -f raw
    flip key 1000
    run -1 --separate-stderr ntrugen check key
    assert_regex "$stderr" "equation|out of range"
    for words in pubkey convert inspect "sign /dev/null --key"; do
        read -ra command <<<"$words"
        refuses 1 "$stderr" ntrugen "${command[@]}" key
    done
    pair der -f der
    flip der 2000
    refuses 1 "stored in the private key" ntrugen check der
}

@test "check tests that two keys belong together" {
    pair key
    pair other --index 1
    run -0 --separate-stderr ntrugen check key key.pub
    says "valid falcon-512 private key"
    refuses 1 "do not belong together" ntrugen check key other.pub
    refuses 1 "and then the public key" ntrugen check key.pub key
    refuses 1 "public key already" ntrugen pubkey key.pub
}

@test "standard input serves only one input" {
    pair key
    refuses 2 "only one input" ntrugen sign --key - <key
    refuses 2 "only one input" ntrugen sign --key /dev/stdin < <(cat key)
}

@test "inspect shows scheme, kind, encoding, standing, fingerprint and lengths" {
    pair key -s hawk --compact -f hex
    run -0 ntrugen inspect key
    for line in "scheme: +hawk-512" "kind: +private" "compact: +yes" "encoding: +hex" "standing: +withdrawn.*" \
        "fingerprint: +$(made -s hawk --seed "$SEED")" "private bytes: +24" "public bytes: +1024"; do
        assert_line --regexp "^$line$"
    done
    refute_line --regexp '^f:'
    assert_equal "$(field kind key.pub)" public
}

@test "--polynomials adds the coefficients" {
    for scheme in "falcon-8 f g F G h" "hawk-256 f g F G q00 q01 q11" "bat-256 f g F G h w"; do
        pair key -s "${scheme%% *}" --force
        run -0 ntrugen inspect key --polynomials --json
        assert_equal "$(jq -r '.degree as $n | map_values(arrays | select(length == $n)) | keys_unsorted[]' \
            <<<"$output" | xargs)" "${scheme#* }"
        jq -e '(.f + .g | map(. * .) | add) == .fg_squared_length' <<<"$output"
    done
    ntrugen inspect key.pub --polynomials --json | jq -e 'has("h") and (has("f") | not)'
}

@test "a BAT key with another w is valid, is pointed out, and has no compact form" {
    pair key -s bat-256 -f raw
    assert_equal "$(field no_compact_form key)" null
    flip key 721 # the last bit of w[7]
    run -0 --separate-stderr ntrugen check key key.pub
    says "or it has been changed"
    assert_equal "$(field no_compact_form key)" true
    refuses 1 "compact form" ntrugen convert key --compact
}

@test "a BAT key with a damaged w is refused, and --recompute-w mends it" {
    pair good -s bat-256 -f raw
    for offset in 719 720; do # two higher bits of w[7]
        cp good key
        flip key "$offset"
        refuses 1 "--recompute-w" ntrugen check key
        refuses 1 "--recompute-w" ntrugen convert key
        ntrugen convert key --recompute-w -f raw --out key --force
        cmp key good
    done
    pair falcon
    refuses 2 "BAT" ntrugen convert falcon --recompute-w
    refuses 2 "private" ntrugen convert good.pub --recompute-w
}
