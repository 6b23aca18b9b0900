#!/usr/bin/env bats
# No two builds of the signer share a nonce and differ in the signature, and those that could leak do not compile.
# scripts/check/signer-builds runs this, with the stock library in $BUILD.
bats_require_minimum_version 1.5.0

setup_file() {
    export root=$BATS_TEST_DIRNAME/../.. top=$BATS_FILE_TMPDIR
    (cd "$top" && cc -c -I"$root" -I"$root/include" -DFIXTURES='""' "$root"/tests/sign/{stuck,fixture}.c)
    cc "$top"/{stuck,fixture}.o "$BUILD/libntrugen.a" -o "$top/stock"
    "$top/stock" >"$top/stock.txt"
}

# Each test has a copy of the signer to change, which is found before the project's.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p lib tests/sign
    cp -R "$root/lib/sign" lib
    cp "$root/tests/sign/version.cmake" tests/sign
}

# change FILE OLD NEW
change() {
    local text
    text=$(<"lib/sign/$1")
    [[ $text == *"$2"* ]]
    printf '%s\n' "${text/"$2"/"$3"}" >"lib/sign/$1"
}

# signs_with FILE COMPILER [FLAG...]: that file of the copy takes the place of the library's.
signs_with() {
    "${@:2}" -O2 -fno-strict-aliasing -I. -I"$root" -I"$root/include" -c "lib/sign/$1" -o part.o
    cc "$top"/{stuck,fixture}.o part.o "$BUILD/libntrugen.a" -o other
    ./other >other.txt
    [[ $(wc -l <other.txt) == 200 ]]
}

shares_no_nonce() {
    [[ -z $(comm -12 <(cut -d ' ' -f 1 "$top/stock.txt" | sort -u) <(cut -d ' ' -f 1 other.txt | sort -u)) ]]
}

fuses() {
    objdump -d part.o | grep -E 'vfn?m(add|sub)' >/dev/null
}

refuses() {
    run ! "$@" -I. -I"$root" -I"$root/include" -fsyntax-only lib/sign/portable.c
    [[ $output == *"The signer needs"* ]]
}

@test "the source forbids contraction, whatever the flags" {
    for compiler in gcc clang-14; do
        signs_with portable.c "$compiler" -mfma -ffp-contract=fast
        run ! fuses
        cmp "$top/stock.txt" other.txt
    done
}

@test "a compiler that contracts all the same gets other nonces" {
    change portable.c NG_STRICT_BEGIN ''
    change portable.c NG_STRICT_END ''
    signs_with portable.c gcc -mfma -ffp-contract=fast
    fuses
    shares_no_nonce
}

@test "one addition in another order, in the walk, gets other nonces" {
    change walk.h 'subtract(d, add(v, shift))' 'subtract(subtract(d, v), shift)'
    signs_with portable.c gcc
    shares_no_nonce
}

@test "one product in another order, in the tree, gets other nonces" {
    change ldl.h '2 * a * b * inverse' '2 * a * (b * inverse)'
    signs_with portable.c gcc
    shares_no_nonce
}

@test "any change to the code needs a new version, which gets other nonces" {
    change gaussian.h 'Draws an integer' 'Takes an integer'
    cmake -P tests/sign/version.cmake
    change gaussian.h 'distance * distance * weight' 'distance * (distance * weight)'
    run ! cmake -P tests/sign/version.cmake
    [[ $output =~ 0x[0-9A-F]{16} ]]
    sed -i "s/ 0x.*/ ${BASH_REMATCH[0]}/" lib/sign/version.h
    cmake -P tests/sign/version.cmake
    signs_with attempts.c gcc
    shares_no_nonce
}

@test "inexact arithmetic does not compile" {
    refuses gcc -ffast-math
    refuses clang-14 -ffast-math
    refuses gcc -funsafe-math-optimizations
    refuses gcc -fsingle-precision-constant
    refuses gcc -mfpmath=387
    refuses gcc -mfpmath=both
    refuses clang-14 -ffreestanding --target=i386-linux-gnu -march=i686
}

@test "doubles in software, or on a microcontroller, do not compile" {
    local clang=(clang-14 -ffreestanding)
    refuses "${clang[@]}" --target=thumbv7em-none-eabi -mcpu=cortex-m4 -mfloat-abi=soft
    refuses "${clang[@]}" --target=thumbv7em-none-eabihf -mcpu=cortex-m4
    refuses "${clang[@]}" --target=thumbv7em-none-eabihf -mcpu=cortex-m7
    refuses "${clang[@]}" --target=armv7a-linux-gnueabi -mfloat-abi=soft
    refuses "${clang[@]}" --target=riscv32 -march=rv32imf
    refuses "${clang[@]}" --target=powerpc-linux-gnu -msoft-float
    for target in armv7a-linux-gnueabihf aarch64-none-elf riscv64-linux-gnu wasm32; do
        "${clang[@]}" --target=$target -I. -I"$root" -I"$root/include" -fsyntax-only lib/sign/portable.c
    done
}
