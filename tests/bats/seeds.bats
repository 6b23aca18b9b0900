#!/usr/bin/env bats
# Saved seeds: the seed line, the encrypted seed, and the hex files of version 0.1.0.
# shellcheck disable=SC2153,SC2154 # common.bash sets $SEED, and bats $stderr.

load common

RELEASED=$ROOT/tests/released/da13b27
OTHER=ffeeddccbbaa99887766554433221100f0e1d2c3b4a5968778695a4b3c2d1e0f

# Saves a seed whose every field is not the default, and sets $line and $print.
saved() {
    ntrugen keygen --quiet -s falcon-1024 --rng chacha8 --index 4294967295 --save-seed seed --out key
    line=$(grep -v '^#' seed) print=$(field fingerprint key)
}

# noted [SED_SCRIPT]: the hex seed file of a falcon-512 key, changed by the script.
noted() {
    sed "${1-}" "$RELEASED/falcon-512.seed"
}

@test "the seed line alone is a whole backup, in either case and under both options" {
    saved
    assert_regex "$line" '^[a-z0-9]{60,90}$'
    assert_equal "$(mode seed)" 600
    ntrugen keygen --seed-file seed --out again
    cmp key again
    for typed in "$line" "${line^^}" "$(fold -w4 <<<"$line" | xargs)" "$(fold -w30 <<<"$line")"; do
        assert_equal "$(made --seed "$typed") $(made --seed-file - <<<"$typed")" "$print $print"
    done
    refuses 1 "use --seed-file" ntrugen keygen --raw-seed-file seed
}

@test "the comments above a seed line are for people alone" {
    saved
    grep -qx "# fingerprint: $print" seed
    assert_equal "$(sed 's/falcon-1024/falcon-512/; s/index: .*/index: x/' seed | made --seed-file -)" "$print"
}

@test "options pick other keys of a seed line, and its own family changes nothing" {
    saved
    assert_equal "$(made --seed-file seed -s falcon)" "$print"
    ntrugen keygen --seed-file seed --index 2 -f json | jq -e '.scheme == "falcon-1024" and .rng == "chacha8"'
    ntrugen keygen --seed-file seed -n 512 -f json | jq -e '.scheme == "falcon-512" and .index == 4294967295'
}

@test "a typo anywhere in a seed line is refused, and located" {
    saved
    for ((at = 0; at < ${#line}; at++)); do
        [[ ${line:at:1} == q ]] && wrong=p || wrong=q
        echo "${line:0:at}$wrong${line:at+1}" >typo
        refuses 1 "line 1, character $((at + 1)):" ntrugen keygen --seed-file typo
    done
    refuses 2 "typo" ntrugen keygen --seed "${line:0:30}${line:31}"
    refute_regex "$stderr" "${line:20:8}"
    refuses 1 "several seeds" ntrugen keygen --seed-file <(cat seed seed)
}

@test "a seed file that was pasted onto one line is named, with the way out" {
    saved
    for file in seed "$RELEASED/falcon-1024.seed"; do
        tr '\n' ' ' <"$file" >pasted
        for words in "keygen --seed-file" inspect; do
            read -ra command <<<"$words"
            run -1 --separate-stderr ntrugen "${command[@]}" pasted
            assert_regex "$stderr" "comment.* line"
        done
        refuses 1 "seed" ntrugen check pasted
    done
}

@test "--encrypt seals the seed with the key, and its passphrase opens it" {
    echo secret >words
    ntrugen keygen -s bat --index 3 --save-seed seed --new-passphrase-file words "${CHEAP[@]}" --out key
    assert_equal "$(head -1 seed) $(mode seed)" "-----BEGIN NTRUGEN ENCRYPTED SEED----- 600"
    assert_equal "$(made --seed-file seed --passphrase-file words)" "$(field fingerprint key)"
    run -0 on_terminal wait ": " type $'secret\n' -- ntrugen keygen --seed-file seed --out again
    cmp key.pub again.pub
    refuses 1 "passphrase is wrong" ntrugen keygen --seed-file seed --passphrase-file <(echo wrong)
    refuses 2 "use --passphrase-file" without_terminal ntrugen keygen --seed-file seed
    refuses 1 "--seed-file" ntrugen pubkey seed
    refuses 2 "no effect" ntrugen keygen --seed "$SEED" --passphrase-file words
}

@test "a seed can be sealed where only public keys are written" {
    echo secret >words
    ntrugen keygen --save-seed seed --new-passphrase-file words "${CHEAP[@]}" --public-only -f json >public
    assert_equal "$(field encrypted seed)" true
    assert_equal "$(made --seed-file seed --passphrase-file words)" "$(jq -r .fingerprint public)"
}

@test "a key from a sealed seed is sealed at no lower cost" {
    echo secret >words
    ntrugen keygen --save-seed seed --new-passphrase-file words --argon2-memory 1 --argon2-passes 4 >/dev/null
    ntrugen keygen --seed-file seed --passphrase-file words --new-passphrase-file words --out key
    assert_equal "$(field argon2_memory_mib key) $(field argon2_passes key)" "256 4"
    ntrugen recover --seed-file seed --passphrase-file words --from reference --candidates 1 >public
    ntrugen recover --seed-file seed --passphrase-file words --public public --new-passphrase-file words --out found
    assert_equal "$(field argon2_memory_mib found) $(field argon2_passes found)" "256 4"
}

@test "inspect describes a seed, and does not show it" {
    saved
    run -0 ntrugen inspect seed --expect "$print"
    for shown in "kind: +seed" "scheme: +falcon-1024" "rng: +chacha8" "index: +4294967295" "seed bytes: +32" \
        "fingerprint: +$print" "checked: +yes"; do
        assert_line --regexp "^$shown$"
    done
    refute_output --partial "${line:20:8}"
    refuses 1 "not the expected" ntrugen inspect seed --expect "$SEED"
    assert_equal "$(field index "$RELEASED/falcon-1024.seed") $(field checked "$RELEASED/falcon-1024.seed")" "7 true"
    refuses 1 "--raw-seed-file" ntrugen inspect <(unhex <<<"$OTHER")
    run -0 ntrugen inspect --json <<<"$SEED"
    refute_output --partial 0a0b0c
    jq -e --arg print "$(made --seed "$SEED")" \
        '.kind == "seed" and .fingerprint == $print and (.names_its_scheme or .checked | not)' <<<"$output"
}

@test "inspect reads a sealed seed's header, and opens it for --expect" {
    echo secret >words
    ntrugen keygen -s hawk --save-seed seed --new-passphrase-file words "${CHEAP[@]}" --out key
    print=$(field fingerprint key)
    without_terminal ntrugen inspect seed --json | jq -e --arg print "$print" \
        '.kind == "seed" and .scheme == "hawk-512" and .fingerprint == $print and .encrypted and (.checked | not)'
    refuses 2 "--passphrase-file" without_terminal ntrugen inspect seed --expect "$print"
    assert_equal "$(field checked seed --expect "$print" --passphrase-file words)" true
}

@test "a seed and a fingerprint may be base64, but a typo in hex, words or a path are not" {
    print=$(made --seed "$OTHER")
    text=$(unhex <<<"$OTHER" | base64)
    assert_equal "$(made --seed "$text") $(made --seed-file - <<<"$text")" "$print $print"
    made --seed "$OTHER" --expect "$(unhex <<<"$print" | base64)"
    refuses 2 "hex digit" ntrugen keygen --seed "${OTHER/0/O}"
    refuses 2 "--from-passphrase" ntrugen keygen --seed "correct horse battery staple correct horse battery st"
    refuses 2 "--from-passphrase" ntrugen keygen --seed ThisIsMyVeryOwnSecretPassphraseForFalconKeys
    refuses 2 "A wallet's words" ntrugen recover --seed "abandon ability able about above" --expect "$print"
    path=Users/Someone/Documents/Keys/MyVeryOwnSeed/X
    mkdir -p "${path%/*}" && touch "$path"
    refuses 2 "--seed-file" ntrugen keygen --seed "$path"
}

@test "base64 under --raw-seed-file keeps its meaning, and is pointed out" {
    unhex <<<"$OTHER" | base64 >text
    run -0 --separate-stderr made --raw-seed-file text
    assert_output "$(made --seed "$(hex text)")"
    says "looks like base64"
}

@test "a bare 48-byte seed gets one line about recover" {
    run -0 --separate-stderr ntrugen keygen --seed "$SEED${OTHER:0:32}"
    assert_equal "${#stderr_lines[@]}" 1
    says "ntrugen recover"
}

@test "a typo in a hex seed file is caught, whichever key is made" {
    noted "\$s/.*/$SEED/" >seed
    refuses 1 "fingerprint" ntrugen keygen --seed-file seed --out key
    refuses 1 "fingerprint" ntrugen keygen --seed-file seed --index 5
    refuses 1 "fingerprint" ntrugen inspect seed
    holds seed
}

@test "a typo in the label of the fingerprint does not turn the check off" {
    print=$(noted | made --seed-file -)
    for label in 'fingerprnt:' 'fingreprint:' 'finger print:' 'fingerprint' 'fingerprint;' 'fp =' '# fingerprint:' ''; do
        assert_equal "$(noted "s/fingerprint:/$label/" | made --seed-file -)" "$print"
        noted "s/fingerprint:/$label/; \$s/.*/$SEED/" >seed
        refuses 1 "does not give the fingerprint" ntrugen keygen --seed-file seed
    done
    printf '# fingerprnt: %s\n%s\n' "$print" "$SEED" >seed
    refuses 1 "does not give the fingerprint" ntrugen keygen --seed-file seed
    noted 's/fingerprint: ./fingerprnt: /' >seed
    refuses 1 "line 5: not a valid fingerprint" ntrugen keygen --seed-file seed
}

@test "a fingerprint is checked though its comment ends in a full stop, or has run into the others" {
    noted "s/fingerprint: .*/&./; s/fingerprint/fingerprnt/; \$s/.*/$SEED/" >seed
    refuses 1 "does not give the fingerprint" ntrugen keygen --seed-file seed
    for degree in 512 1024; do
        (grep '^#' "$RELEASED/falcon-$degree.seed" | xargs && tail -1 "$RELEASED/falcon-$degree.seed") >"$degree"
    done
    assert_equal "$(made --seed-file 512)" "$(noted | made --seed-file -)"
    refuses 1 "a line of its own" ntrugen keygen --seed-file 1024
}

@test "a seed line without its prefix is told how one starts" {
    saved
    refuses 1 "starts with ntrugenseed1" ntrugen keygen --seed-file - <<<"${line#ntrugenseed1}"
}

@test "a typo in another label is refused, and other comments mean nothing" {
    for comment in 'shceme: falcon-1024' 'scheme falcon-1024' 'rgn: chacha8' 'indx: 7' 'index = 7' \
        'index = 7.' 'index #7' 'mine # scheme: falcon-1024 # rng: shake256'; do
        printf '# %s\n%s\n' "$comment" "$SEED" >seed
        refuses 1 "line 1: this looks like" ntrugen keygen --seed-file seed
        assert_equal "$(made --seed-file seed -s falcon-8 --rng shake256 --index 0)" "$(made --seed "$SEED" -s falcon-8)"
    done
    printf '# %s\n' 'laptop 7' 'scheme falcon-512' 'theme: dark' "sha256: $OTHER" 'my seed: the good one' >seed
    echo "$SEED" >>seed
    assert_equal "$(made --seed-file seed)" "$(made --seed "$SEED")"
}

@test "a hex seed file's comments must make sense" {
    printf '# my seed: the good one\n# scheme: falcon-3\n%s\n' "$SEED" >seed
    refuses 1 "line 2: not a valid scheme" ntrugen keygen --seed-file seed
    printf '# index: 1\n%s\n# index: 2\n%s\n' "$SEED" "$SEED" >seed
    refuses 1 "one seed" ntrugen keygen --seed-file seed
}

@test "a bare family keeps the degree of a hex seed file" {
    seed=$RELEASED/falcon-1024.seed
    assert_equal "$(made --seed-file "$seed" --scheme falcon)" "$(made --seed-file "$seed")"
    assert_equal "$(made --seed-file "$seed" --index 0 -s hawk --rng shake256)" "$(made -s hawk --seed "$(tail -1 "$seed")")"
}

@test "what may be two seeds is refused, unless a fingerprint settles it" {
    joined=$(made --seed "$SEED$OTHER")
    for text in "$SEED\n$OTHER\n" "$SEED\r\n$OTHER" "$SEED $OTHER" "# one\n0x$SEED\n\n# two\n0x$OTHER\n" \
        "$(fold -w32 <<<"$SEED")\n\n$(fold -w32 <<<"$OTHER")" "$(fold -w60 <<<"$SEED"$'\n'"$OTHER")"; do
        printf %b "$text" >seeds
        refuses 1 "may be two seeds" ntrugen keygen --seed-file seeds
        assert_equal "$(made --seed-file seeds --expect "$joined")" "$joined"
        assert_equal "$(cat <(echo "# fingerprint: $joined") seeds | made --seed-file -)" "$joined"
    done
    refuses 2 "may be two seeds" ntrugen keygen --seed "$SEED"$'\n'"$OTHER"
    for width in 32 60 76; do
        assert_equal "$(fold -w "$width" <<<"$SEED$OTHER" | made --seed-file -)" "$joined"
    done
}
