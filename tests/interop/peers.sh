# shellcheck shell=bash
# Sourced after scripts/common.sh: fetches other implementations, and exports `seeded_keygen` to run them.

# fetch_peers debug|release: the profile is the Rust crates'.
fetch_peers() {
    local peers=${root:?}/build/peers profile=${1/debug/dev}
    need ca-certificates cargo:cargo-web javac:default-jdk-headless mvn:maven node:nodejs npm:npm
    export PEER_SOURCES=$root/tests/interop NODE_PATH=$peers/node_modules
    export BOUNCYCASTLE_JAR=$peers/bcprov-jdk18on-1.87.jar BOUNCYCASTLE_CLASSES=$peers/classes
    export PATH=$peers/readers/$1:$PATH

    [[ -f $BOUNCYCASTLE_JAR ]] ||
        quietly mvn --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
            -Dartifact=org.bouncycastle:bcprov-jdk18on:1.87 -DoutputDirectory="$peers"
    javac -cp "$BOUNCYCASTLE_JAR" -d "$BOUNCYCASTLE_CLASSES" "$root/examples/BouncyCastle.java" \
        "$PEER_SOURCES/SeededKeygen.java"
    quietly cargo build --locked --profile "$profile" --manifest-path "$PEER_SOURCES/rust/Cargo.toml" \
        --target-dir "$peers/readers"
    [[ -d $NODE_PATH/@noble/post-quantum ]] ||
        quietly npm install --prefix "$peers" --ignore-scripts --no-audit --no-fund @noble/post-quantum@0.8.0
    need_python algorand-falcon==0.1.0
    export ALGORAND_PYTHON=${python:?}
}

# seeded_keygen LIBRARY DEGREE SEED_BYTES COUNT
# Has the library make keys from fresh seeds. Each line is a seed, its raw public and private keys, all in hex, and
# the microseconds that it took. The programs beside this file read the seeds, one a line, and print those lines.
seeded_keygen() {
    od -An -v -tx1 -w"$3" -N $(($3 * $4)) /dev/urandom | tr -d ' ' | case $1 in
    noble) node "$PEER_SOURCES/noble.mjs" "$2" ;;
    algorand-falcon) "$ALGORAND_PYTHON" "$PEER_SOURCES/algorand.py" "$2" ;;
    bouncycastle) java -cp "$BOUNCYCASTLE_JAR:$BOUNCYCASTLE_CLASSES" SeededKeygen "$2" ;;
    *) keygen "$1" "$2" ;;
    esac
}
export -f seeded_keygen
