#!/usr/bin/env bats
# Other implementations use our keys and signatures. scripts/check/interop fetches them and runs this.
bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    echo "a message" >message
    echo "another message" >forged
}

bouncycastle() {
    java -XX:TieredStopAtLevel=1 -cp "$BOUNCYCASTLE_JAR:$BOUNCYCASTLE_CLASSES" BouncyCastle "$@"
}

# accepts_only_message READER...: the signature in ./signature holds for the message, and for no other.
accepts_only_message() {
    "$@" verify key.pub message signature
    run -1 "$@" verify key.pub forged signature
    [[ $output != *Exception* ]]
}

# exchanges_signatures READER...: each side verifies what the other signs.
exchanges_signatures() {
    "$@" sign key message signature
    accepts_only_message "$@"
    ntrugen verify --key key.pub --signature signature message
    run -1 ntrugen verify --key key.pub --signature signature forged

    ntrugen sign --key key message >signature
    accepts_only_message "$@"
}

@test "Bouncy Castle signs with our Falcon keys, and we exchange signatures" {
    for degree in 512 1024; do
        ntrugen keygen --scheme "falcon-$degree" --dialect bouncycastle --out key --force
        exchanges_signatures bouncycastle
    done
}

@test "Bouncy Castle verifies with the public key of the default dialect" {
    ntrugen keygen --out key
    ntrugen sign --key key message >signature
    accepts_only_message bouncycastle
}

@test "Bouncy Castle signs and verifies with our Hawk keys" {
    for degree in 256 512 1024; do
        ntrugen keygen --scheme "hawk-$degree" --out key --force
        bouncycastle sign key message signature
        accepts_only_message bouncycastle
    done
}

@test "pqcrypto-falcon signs with our raw keys, and we exchange signatures" {
    for degree in 512 1024; do
        for _ in {1..10}; do
            ntrugen keygen --scheme "falcon-$degree" --format raw --out key --force
            exchanges_signatures readers pqcrypto-falcon
        done
    done
}

@test "pqcrypto-falcon accepts our padded signatures" {
    for degree in 512 1024; do
        ntrugen keygen --scheme "falcon-$degree" --format raw --out key --force
        ntrugen sign --padded --key key message >signature
        accepts_only_message readers pqcrypto-falcon
    done
}

@test "fn-dsa signs and verifies with keys in its dialect" {
    for degree in 512 1024; do
        for _ in {1..10}; do
            ntrugen keygen --scheme "falcon-$degree" --format raw --dialect fn-dsa-0.4 --out key --force
            readers fn-dsa sign key message signature
            accepts_only_message readers fn-dsa
        done
    done
}
