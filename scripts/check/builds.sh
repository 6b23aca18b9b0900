# shellcheck shell=bash
# Sourced by the checks: the builds that they share.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# shellcheck disable=SC2034
microcontrollers=(cortex-m0plus cortex-m3 cortex-m4 rv32im)

# build NAME [TARGET...]
# Brings one of the builds below up to date, and leaves its directory in $build.
build() {
    local name=$1 compiler cpu level
    shift
    local options=(-DNTRUGEN_BUILD_TESTS=ON -DNTRUGEN_WERROR=ON)
    local library=(-DNTRUGEN_BUILD_COMMAND=OFF -DNTRUGEN_BUILD_SHARED=OFF -DNTRUGEN_INSTALL=OFF)
    build=$root/build/check/$name
    need_toolchain

    case $name in
    default)
        build=$root/build
        options=(-DNTRUGEN_BUILD_TESTS=ON)
        ;;
    address)
        need clang-14:clang-14 libclang-rt-14-dev
        options+=(-DCMAKE_C_COMPILER=clang-14 -DCMAKE_C_FLAGS_RELEASE=-O1 "-DNTRUGEN_SANITIZE=address,undefined"
            -DNTRUGEN_CHECKED=ON -DNTRUGEN_BUILD_SHARED=OFF)
        ;;
    thread)
        options+=(-DCMAKE_C_FLAGS_RELEASE=-O1 -DNTRUGEN_SANITIZE=thread -DNTRUGEN_BUILD_SHARED=OFF)
        ;;
    small)
        options+=("${library[@]}" -DCMAKE_C_FLAGS_RELEASE=-O2 -DNTRUGEN_SMALL=ON -DNTRUGEN_WIDE_MULTIPLIER=OFF
            -DNTRUGEN_CHECKED=ON)
        ;;
    emulated)
        need libsimde-dev clang-14:clang-14
        options+=("${library[@]}" -DCMAKE_C_COMPILER=clang-14 -DCMAKE_C_FLAGS_RELEASE=-O1 -DNTRUGEN_CHECKED=ON
            -DCMAKE_C_FLAGS="-Wno-psabi -iquote '$root/tests/emulated' -isystem '$root/tests/emulated'")
        ;;
    margins)
        options+=("${library[@]}" -DNTRUGEN_MARGINS=ON)
        ;;
    single-file) # On the object that scripts/check/single-file has left.
        build=$root/build/check/single-file/tests
        options+=("${library[@]}" -DCMAKE_C_FLAGS_RELEASE=-O1 -DNTRUGEN_TESTED_OBJECT="${build%/*}/ntrugen.o")
        ;;
    aarch64 | powerpc)
        need "$name-linux-gnu-gcc:gcc-$name-linux-gnu" "libc6-dev-${name/aarch64/arm64}-cross" qemu-ppc:qemu-user
        options+=("${library[@]}" --toolchain "$root/tests/cross/$name.cmake")
        ;;
    bare,*) # A microcontroller and the level, as in bare,cortex-m3,-O2, and a clang if it is not gcc
        IFS=, read -r _ cpu level compiler <<<"$name"
        need arm-none-eabi-gcc:gcc-arm-none-eabi riscv64-unknown-elf-gcc:gcc-riscv64-unknown-elf
        build=$root/build/check/$cpu$level${compiler:+-$compiler}
        [[ -z $compiler ]] || need "$compiler:$compiler"
        options+=(--toolchain "$root/tests/cross/bare/toolchain.cmake" -DCPU="$cpu" -DCLANG="$compiler"
            -DCMAKE_C_FLAGS_RELEASE="$level")
        ;;
    plain,*) # The compiler and the level, as in plain,gcc,-O0
        IFS=, read -r _ compiler level <<<"$name"
        need "$compiler:$compiler"
        build=$root/build/check/$compiler$level
        options+=("${library[@]}" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS_RELEASE="$level")
        ;;
    valgrind,* | memory,*) # The tool, the compiler and the level, as in valgrind,gcc,-O2
        IFS=, read -r _ compiler level <<<"$name"
        need "$compiler:$compiler"
        build=$root/build/check/${name%%,*}-$compiler$level
        options+=("${library[@]}" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS_RELEASE="$level")
        if [[ $name == valgrind,* ]]; then
            need valgrind
            options+=(-DNTRUGEN_CT_VALGRIND=ON)
        else
            need "libclang-rt-${compiler#clang-}-dev"
            options+=(-DNTRUGEN_CT_MSAN=ON)
        fi
        ;;
    *) fail "no build is named $name" ;;
    esac
    configure "$build" "${options[@]}"
    compile "$build" "$@"
}

# build_cortex_m4 LEVEL: the same for the firmware image, which is built without CMake.
build_cortex_m4() {
    local level=$1 directory=build/cortex-m4
    [[ $level == -O2 ]] || directory+=$level
    build=$root/$directory
    need make:make arm-none-eabi-gcc:gcc-arm-none-eabi libnewlib-arm-none-eabi
    quietly make -C "$root" -f bench/m4/Makefile -j "$cpus" OUT="$directory" LEVEL="$level" "$directory/keygen.elf"
}

# Sets $long from a check's arguments, and the compilers and levels that a long form covers.
# shellcheck disable=SC2034
read_long_option() {
    [[ $* == "" || $* == --long ]] || fail "the only option is --long"
    long=$#
    compilers=(gcc clang-14 clang-22)
    levels=(-O1 -O2 -O3 -Os)
}

# qemu_for CPU: the emulator that runs the programs of tests/cross/bare.
qemu_for() {
    case $1 in
    cortex-*) echo qemu-arm ;;
    rv32*) echo qemu-riscv32 ;;
    powerpc) echo qemu-ppc ;;
    *) echo "qemu-$1" ;;
    esac
}

# run_built BUILD PROGRAM: runs a program of the last build, under an emulator if it needs one.
run_built() {
    case $1 in
    bare,* | aarch64 | powerpc) "$(qemu_for "${1#bare,}")" "$build/$2" ;;
    *) "$build/$2" ;;
    esac
}
