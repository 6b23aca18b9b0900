#!/usr/bin/env bats
# The files that users bring, in each command that reads one. tests/fixtures/samples/README.md has the answers.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

SAMPLES=$ROOT/tests/fixtures/samples
CARRIERS=(certificate.pem certificate.der certificate-v1-by-rsa.pem request.pem request.der chain.pem)
PRIVATE=(key.pem pkcs8-bare.der pkcs8-attributes.der private-der.base64 private-der.hex pem-escaped-newlines.txt
    pem-quoted.txt)

samples() {
    cp "$SAMPLES"/* .
    chmod u+w ./*
    print=$(field fingerprint key.pem)
}

# no_key FILE TEXT...: every command that reads a key refuses the file, and says each text.
no_key() {
    for words in pubkey convert inspect check "check key.pem" "sign message --key" \
        "verify message --signature signature.base64 --key" "recover --seed 00 --public"; do
        read -ra command <<<"$words"
        refuses 1 "$1" ntrugen "${command[@]}" "$1"
        refute_regex "$stderr" "damaged|wrong size"
        for text in "${@:2}"; do says "$text"; done
    done
}

@test "every sample is named here" {
    for file in "$SAMPLES"/*; do
        grep -qF "${file##*/}" "$BATS_TEST_FILENAME" || fail "no test of $file"
    done
}

@test "a certificate or a request stands for its public key, and is said not to be validated" {
    samples
    pair other
    for file in "${CARRIERS[@]}"; do
        run -0 --separate-stderr ntrugen check key.pem "$file"
        says "itself is not validated"
        refuses 1 "do not belong together" ntrugen check other "$file"
        ntrugen pubkey "$file" | cmp - <(ntrugen pubkey key.pem)
        ntrugen convert "$file" -f base64 | cmp - public.base64
        assert_regex "$(field fingerprint "$file") $(field taken_from "$file")" "^$print certificate"
        ntrugen verify --key "$file" --signature signature.base64 message
        refuses 1 "needs the private one" ntrugen sign --key "$file" message
    done
}

@test "each form of the private key is that key" {
    samples
    for file in "${PRIVATE[@]}"; do
        ntrugen convert "$file" | cmp - key.pem
        ntrugen pubkey "$file" -f base64 | cmp - public.base64
        ntrugen check "$file" public.base64
        assert_equal "$(field fingerprint "$file")" "$print"
        ntrugen sign --key "$file" message | ntrugen verify --key public.base64 --signature - message
    done
    assert_equal "$(field encoding private-der.base64) $(field encoding private-der.hex)" "base64 hex"
}

@test "encrypted PKCS#8 gets the openssl pipe" {
    samples
    no_key encrypted-pkcs8.pem "openssl pkcs8 -provider oqsprovider -provider default -in 'encrypted-pkcs8.pem' | ntrugen"
    no_key encrypted-pkcs8.der "-inform DER -in 'encrypted-pkcs8.der' | ntrugen"
    refuses 1 "openssl pkcs8" ntrugen pubkey encrypted-pkcs8.pem --passphrase-file passphrase
}

@test "a hybrid key, another algorithm's certificate and a signature are named as such" {
    samples
    no_key hybrid.pem hybrid OpenSSL
    no_key rsa-certificate.pem "another algorithm"
    for file in signature.base64 fixed-width.sig header-5x.sig zero-filled.sig signed-message.sm algorand.sig \
        algorand-fixed.sig; do
        no_key "$file" signature "--signature"
    done
    refuses 1 "goes after --key" ntrugen verify --key key.pem --signature certificate.pem message
    refuses 1 "goes after --key" ntrugen verify --key key.pem --signature public.base64 message
}

@test "an SSH line is named, and the pipe in the message gives its key" {
    samples
    no_key ssh.pub SSH
    pipe=${stderr#*\`}
    assert_equal "$(bash -c "${pipe%%\`*}" | field fingerprint)" "$print"
}

@test "other forms of signature are good when they are asked for, and otherwise name the option" {
    samples
    while read -r key signature form; do
        verify=(ntrugen verify --key "$key" --signature "$signature")
        "${verify[@]}" --signature-form "$form" message
        base64 "$signature" | ntrugen verify --key "$key" --signature - --signature-form "$form" message
        refuses 1 "--signature-form $form" "${verify[@]}" message
        refuses 1 "bad signature" "${verify[@]}" --signature-form "$form" passphrase
    done <<'END'
key.pem fixed-width.sig fixed-width
algorand.pk algorand.sig algorand
algorand.pk algorand-fixed.sig algorand
END
    refuses 1 "leave --signature-form out" ntrugen verify --key key.pem --signature signature.base64 \
        --signature-form fixed-width message
    refuses 2 "does not take" ntrugen sign --key key.pem --signature-form algorand message
}

@test "forms that are never taken are refused by name" {
    samples
    while read -r signature name; do
        for form in standard fixed-width algorand; do
            refuses 1 "$name" ntrugen verify --key key.pem --signature "$signature" --signature-form "$form" message
        done
    done <<'END'
header-5x.sig falcon-rust
zero-filled.sig zero
signed-message.sm signed message
END
}

@test "Algorand's seed recovers its key" {
    samples
    ntrugen recover --seed-file algorand.seed --public algorand.pk --out account
    ntrugen check account algorand.pk
    refuses 1 "--seed-file" ntrugen pubkey algorand.seed
}

@test "a key just over the orthogonal bound is read, and signs" {
    samples
    ntrugen check at-the-bound.sk
    ntrugen convert at-the-bound.sk | ntrugen convert -f raw | cmp - at-the-bound.sk
    ntrugen sign --key at-the-bound.sk message | ntrugen verify --key at-the-bound.sk --signature - message
}

@test "check says that a certificate in the key's file is not compared, and how to compare it" {
    samples
    pair other
    cat other certificate.pem >bundle
    run -0 --separate-stderr ntrugen check bundle
    says "openssl x509 -in FILE | ntrugen check FILE -"
    refuses 1 "do not belong together" ntrugen check bundle - < <(openssl x509 -in bundle)
}
