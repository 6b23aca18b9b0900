#!/usr/bin/env bats
# Derived seeds, encrypted keys, and the one reader of passphrases.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

DERIVE=(--from-passphrase --salt "me@example.org")

# derived FORMAT: the fingerprint for a passphrase file of these bytes.
derived() {
    # shellcheck disable=SC2059
    printf "$1" | made "${DERIVE[@]}" "${CHEAP[@]}" --passphrase-file -
}

# salted FORMAT: the fingerprint for a salt that ends in these bytes.
salted() {
    echo secret | made --from-passphrase "${CHEAP[@]}" --passphrase-file - --salt "$(printf 'a salt: %b' "$1")"
}

locked_pair() {
    echo secret >words
    pair plain "$@"
    pair key --new-passphrase-file words "${CHEAP[@]}" "$@"
}

container() {
    grep -v -- ----- "$1" | base64 -d
}

armour() {
    echo "-----BEGIN NTRUGEN ENCRYPTED PRIVATE KEY-----"
    base64 "$1"
    echo "-----END NTRUGEN ENCRYPTED PRIVATE KEY-----"
}

@test "the derived seed is that of the argon2 command, by default and with other costs" {
    needs argon2
    printf 'pässword' >words
    seed=$(argon2 me@example.org -id -v 13 -p 4 -k 262144 -t 3 -r <words)
    assert_equal "$(made "${DERIVE[@]}" --passphrase-file words)" "$(made --seed "$seed")"
    seed=$(argon2 me@example.org -id -v 13 -p 4 -k 3072 -t 2 -r <words)
    assert_equal "$(made "${DERIVE[@]}" --passphrase-file words --argon2-memory 3 --argon2-passes 2)" \
        "$(made --seed "$seed")"
}

@test "a passphrase run prints the command that restores it" {
    echo secret >words
    # shellcheck disable=SC2016
    for salt in 'it'\''s $(my) "salt" \ é' $'tab\tand\e\' \\ escape' --dashes-first; do
        run -0 --separate-stderr ntrugen keygen -s bat --rng chacha8 --index 3 --count 2 --from-passphrase \
            --salt="$salt" --passphrase-file words "${CHEAP[@]}"
        assert_equal "$(bash -c "${stderr#*to restore: } --passphrase-file words --quiet")" "$output"
    done
    echo other >words
    refuses 1 "not the expected" bash -c "${stderr#*to restore: } --passphrase-file words"
}

@test "the salt and the costs have limits" {
    refuses 2 "--salt" ntrugen keygen --from-passphrase
    refuses 2 "8 to 1024 bytes" ntrugen keygen --from-passphrase --salt 1234567
    refuses 2 "4096" ntrugen keygen "${DERIVE[@]}" --argon2-memory 4097
    refuses 2 "32" ntrugen keygen "${DERIVE[@]}" --argon2-passes 33
    refuses 2 "from 1" ntrugen keygen "${DERIVE[@]}" --argon2-passes 0
}

@test "a cost is never lowered to make it fit" {
    skip_under_sanitizer
    echo secret >words
    refuses 3 "256 MiB" within_memory 64 ntrugen keygen "${DERIVE[@]}" --passphrase-file words
}

@test "a byte order mark and one final LF or CRLF are dropped, and nothing else" {
    clean=$(derived 'secret')
    for text in 'secret\n' 'secret\r\n' '\xef\xbb\xbfsecret\r\n'; do
        assert_equal "$(derived "$text")" "$clean"
    done
    run -0 --separate-stderr derived 'secret \n'
    refute_output "$clean"
    says "white space"
    derived '\xef\xbb\xbf%1024s\r\n'
}

@test "what nobody would see in a passphrase or a salt is pointed out" {
    for text in 'two\xc2\xa0words' 'two\twords' 'two\xe2\x80\x8bwords'; do
        run -0 --separate-stderr derived "$text"
        says "invisible character"
    done
    run -0 --separate-stderr derived 'tw\xc3\xb6 words'
    assert_equal "$stderr" ""
    echo secret >words
    run -0 --separate-stderr made --from-passphrase --passphrase-file words --salt $'long enough\r' "${CHEAP[@]}"
    says "the salt starts or ends with white space"
}

@test "an empty, long, two-line or non-UTF-8 passphrase is refused with its cause" {
    while read -r text cause; do
        # shellcheck disable=SC2059
        printf "$text" >words
        refuses 1 "words: the passphrase $cause" ntrugen keygen "${DERIVE[@]}" --passphrase-file words
        refuses 1 "words: the passphrase $cause" ntrugen keygen --new-passphrase-file words
    done <<'END'
%s is empty
\xef\xbb\xbf\r\n is empty
%1025s is longer than 1024 bytes
one\ntwo has a second line
one\n\n has a second line
one\r has a second line
caf\xe9 is not UTF-8
\xc0\xaf is not UTF-8
\xed\xa0\x80 is not UTF-8
a\0b\0 is not UTF-8
END
    refuses 2 "salt is not UTF-8" ntrugen keygen --from-passphrase --salt $'long caf\xe9'
}

@test "every spelling of a passphrase or a salt gives one key, and opens one file" {
    # Latin, Yoruba, Hangul, kana, Arabic, Tamil and Bengali: in NFC, and in another form.
    while read -r normal other; do
        assert_equal "$(derived "$other")" "$(derived "$normal")"
        assert_equal "$(salted "$other")" "$(salted "$normal")"
        printf %b "$other" | pair key --force --new-passphrase-file - "${CHEAP[@]}"
        printf %b "$normal" | ntrugen check key --passphrase-file -
    done <<'END'
caf\xc3\xa9 cafe\xcc\x81
\xe1\xbb\x8d\xcc\x80 o\xcc\x80\xcc\xa3
\xed\x95\x9c \xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab
\xe3\x81\x8c \xe3\x81\x8b\xe3\x82\x99
\xd8\xa3\xd8\xad \xd8\xa7\xd9\x94\xd8\xad
\xe0\xae\x95\xe0\xaf\x8a \xe0\xae\x95\xe0\xaf\x86\xe0\xae\xbe
\xe0\xa6\x95\xe0\xa7\x8b \xe0\xa6\x95\xe0\xa7\x87\xe0\xa6\xbe
END
}

@test "a key that version 0.1.0 derived from the typed bytes is named, and --expect gives it" {
    needs argon2
    typed=$'\xd8\xa7\xd9\x94\xd8\xad' normal=$'\xd8\xa3\xd8\xad'
    for texts in "$typed plain-salt" "secret salted-$typed" "$typed salted-$typed" "secret $typed$typed"; do
        read -r passphrase salt <<<"$texts"
        printf %s "$passphrase" >words
        earlier=$(made --seed "$(argon2 "$salt" -id -v 13 -p 4 -k 1024 -t 1 -r <words)")
        derive=(made --from-passphrase --salt "$salt" --passphrase-file words "${CHEAP[@]}")
        run -0 --separate-stderr "${derive[@]}"
        refute_output "$earlier"
        says "--expect $earlier"
        for print in "$output" "$earlier"; do
            run -0 --separate-stderr "${derive[@]}" --expect "$print"
            assert_equal "$output$stderr" "$print"
        done
    done
    # That version refused the second, so there is no other key to name.
    for text in "$normal" 'cafe\xcc\x81'; do
        run -0 --separate-stderr derived "$text"
        assert_equal "$stderr" ""
    done
}

@test "a file that version 0.1.0 sealed under the typed bytes opens, and is sealed again under NFC" {
    released=$ROOT/tests/released/da13b27
    ntrugen convert "$released/arabic-nfd.sealed" --passphrase-file "$released/arabic-nfd.pass" --out key
    printf '\xd8\xa3\xd8\xad\xd9\x85\xd8\xaf' | ntrugen check key --passphrase-file -
}

@test "nothing new is stored under a character that Unicode has yet to assign" {
    printf 'secret\xf1\x80\x80\x80' >words
    refuses 1 "yet to assign" ntrugen keygen --new-passphrase-file words
    refuses 1 "yet to assign" ntrugen keygen "${DERIVE[@]}" "${CHEAP[@]}" --passphrase-file words
    [[ $stderr =~ --expect\ ([0-9a-f]+) ]]
    made "${DERIVE[@]}" "${CHEAP[@]}" --passphrase-file words --expect "${BASH_REMATCH[1]}"
}

@test "the terminal asks twice for a deriving or new passphrase, once to unlock, and shows none" {
    twice=(wait ": " type $'secret\n' wait "again: " type $'secret\n')
    run -0 on_terminal "${twice[@]}" -- ntrugen keygen "${DERIVE[@]}" "${CHEAP[@]}" --out key
    refute_output --partial secret
    assert_line "[echo on]"
    assert_equal "$(field fingerprint key)" "$(derived secret)"

    run -0 on_terminal "${twice[@]}" -- ntrugen convert key --encrypt "${CHEAP[@]}" --out locked
    run -0 on_terminal wait ": " type $'secret\n' -- sh -c 'ntrugen pubkey <locked >public'
    refute_output --partial secret
    cmp public key.pub
}

@test "a typed passphrase that differs or is empty writes nothing" {
    run -1 on_terminal wait ": " type $'secret\n' wait "again: " type $'secreT\n' -- ntrugen keygen --encrypt -o key
    assert_output --partial "differ"
    assert_line "[echo on]"
    run -1 on_terminal wait ": " type $'\004' -- ntrugen keygen --encrypt -o key
    assert_output --partial "is empty"
    holds
}

@test "echo is restored on any signal" {
    for name in HUP INT QUIT TERM ALRM USR1 ABRT RTMIN; do
        number=$(kill -l "$name")
        run "-$((128 + number))" on_terminal wait ": " signal "$number" -- ntrugen keygen --encrypt
        assert_line "[echo on]"
    done
    # The helper does see echo that is left off.
    run -137 on_terminal wait ": " signal 9 -- ntrugen keygen --encrypt
    assert_line "[echo off]"
}

@test "echo is on while the question is suspended, and off again after" {
    locked_pair
    # shellcheck disable=SC2016
    run -0 on_terminal wait "key: " type $'\032' wait "resuming" wait "key: " type $'secret\n' -- \
        sh -mc 'ntrugen check key; stty -a | grep -q " echo " || exit 7; echo resuming; fg'
    refute_output --partial secret
}

@test "without a terminal it fails at once and names the option" {
    locked_pair
    refuses 2 "use --passphrase-file" without_terminal ntrugen keygen "${DERIVE[@]}"
    refuses 2 "use --new-passphrase-file" without_terminal ntrugen keygen --encrypt
    refuses 2 "use --passphrase-file" without_terminal ntrugen pubkey key
}

@test "an encrypted key opens with its passphrase in every reader" {
    locked_pair --dialect bouncycastle
    assert_equal "$(head -1 key)" "-----BEGIN NTRUGEN ENCRYPTED PRIVATE KEY-----"
    cmp key.pub plain.pub
    ntrugen convert key --passphrase-file words --decrypt | cmp - plain
    ntrugen pubkey key --passphrase-file words | cmp - plain.pub
    cat key key.pub | ntrugen check - key.pub --passphrase-file words
    ntrugen sign --key key --passphrase-file words words | ntrugen verify --key key.pub --signature - words
    assert_equal "$(field f key --polynomials --passphrase-file words)" "$(field f plain --polynomials)"
}

@test "a wrong passphrase or a changed byte gives status 1 and no output" {
    locked_pair -s hawk-256 --compact
    echo wrong >wrong
    refuses 1 "passphrase is wrong" ntrugen convert key --passphrase-file wrong --decrypt --out new
    [[ ! -e new ]]
    container key >original
    # A byte in each field of the header, in the key and in the tag.
    for offset in 0 1 2 3 4 19 20 23 24 27 28 44 55 56 88 119; do
        cp original changed
        flip changed "$offset"
        armour changed >damaged
        refuses 1 "damaged: " ntrugen pubkey damaged --passphrase-file words
    done
}

@test "a cost over the limits is refused before any question or work" {
    locked_pair
    container key >changed
    flip changed 22
    armour changed >costly
    refuses 1 "beyond the limits" without_terminal ntrugen check costly
}

@test "inspect needs no passphrase" {
    locked_pair -s bat
    without_terminal ntrugen inspect key --json | jq -e --arg print "$(field fingerprint plain)" \
        '.scheme == "bat-257-512" and .fingerprint == $print and .encrypted and (.checked | not)'
    assert_equal "$(field checked key --passphrase-file words)" true
}

@test "inspect --expect does not take a header's word" {
    locked_pair
    print=$(field fingerprint plain)
    refuses 2 "--passphrase-file" without_terminal ntrugen inspect key --expect "$print"
    assert_equal "$(field checked key --expect "$print" --passphrase-file words)" true
}

@test "a header that asks for a far higher cost is pointed out before any work" {
    locked_pair
    container key >changed
    flip changed 21 # 1 MiB becomes 257
    printf '\x10' | dd of=changed bs=1 seek=24 conv=notrunc status=none
    armour changed >costly
    refuses 2 "257 MiB and 16 passes, far more than the default" without_terminal ntrugen check costly --quiet
    run -0 --separate-stderr ntrugen check key --passphrase-file words --quiet
    assert_equal "$stderr" ""
}

@test "a new passphrase gets at least the default costs, unless costs are given" {
    echo secret >words
    pair key --new-passphrase-file words --argon2-memory 1 --argon2-passes 4
    renew=(ntrugen convert key --passphrase-file words --new-passphrase-file words)
    "${renew[@]}" --out raised
    assert_equal "$(field argon2_memory_mib raised) $(field argon2_passes raised)" "256 4"
    "${renew[@]}" --argon2-memory 2 --argon2-passes 1 --out given
    assert_equal "$(field argon2_memory_mib given) $(field argon2_passes given)" "2 1"
}

@test "convert keeps a key encrypted unless it is given --decrypt" {
    locked_pair -s hawk
    ntrugen convert key --compact --passphrase-file words --out compact
    assert_equal "$(field encrypted compact) $(field compact compact) $(field argon2_memory_mib compact)" "true true 1"
    ntrugen convert compact --full --decrypt --passphrase-file words | cmp - plain
    refuses 2 "--decrypt" ntrugen convert key -f hex --passphrase-file words
    refuses 2 "do not go together" ntrugen convert key --decrypt --encrypt
    refuses 2 "not encrypted" ntrugen convert plain --decrypt
    refuses 2 "--new-passphrase-file" ntrugen convert plain --passphrase-file words
    refuses 2 "private key" ntrugen convert plain.pub --encrypt
}

@test "a derived key is sealed at no less than the costs of its derivation, and the defaults" {
    echo secret >words
    derive=("${DERIVE[@]}" --argon2-memory 1 --argon2-passes 4 --passphrase-file words)
    ntrugen keygen "${derive[@]}" --new-passphrase-file words --out key
    assert_equal "$(field fingerprint key)" "$(made "${derive[@]}")"
    assert_equal "$(field argon2_memory_mib key) $(field argon2_passes key)" "256 4"
}

@test "a batch pays for Argon2 once, and no salt and nonce come twice" {
    echo secret >words
    for run in a b; do
        pair "$run{index}" --count 3 --new-passphrase-file words "${CHEAP[@]}"
    done
    for file in a? b?; do container "$file" | hex -j 28 -N 28 && echo; done >starts
    assert_equal "$(sort -u starts | wc -l) $(cut -c1-32 starts | sort -u | wc -l)" "6 2"
    ntrugen check b2 b2.pub --passphrase-file words
}
