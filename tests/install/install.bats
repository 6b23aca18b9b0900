#!/usr/bin/env bats
# Every way to get ntrugen, each from a copy of the working tree that is outside the checkout.
bats_require_minimum_version 1.5.0

setup_file() {
    local root=$BATS_TEST_DIRNAME/../..
    export top=$BATS_FILE_TMPDIR
    export origin=$top/origin clone="$top/a clone" prefix=$top/prefix
    export CMAKE_BUILD_PARALLEL_LEVEL
    CMAKE_BUILD_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)

    git init -q -b main "$origin"
    git -C "$origin" --work-tree "$root" add --all
    git -C "$origin" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm copy
    git clone -q "file://$origin" "$clone"

    (cd "$top" && "$clone/scripts/run" keygen --scheme falcon-512 >first.pem)
    cmake --build "$clone/build"
    cmake --install "$clone/build" --prefix "$prefix"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# The program prints a valid private key and its public key.
prints_a_pair() {
    "$@" >pair.pem
    grep -q 'BEGIN PRIVATE KEY' pair.pem
    grep -q 'BEGIN PUBLIC KEY' pair.pem
    "$prefix/bin/ntrugen" check pair.pem
}

# The command works from this prefix, and the example builds against it in every way.
works_from() {
    local flags libdir
    prints_a_pair "$1/bin/ntrugen" keygen

    PKG_CONFIG_PATH=$(dirname "$(find "$1" -name ntrugen.pc)")
    export PKG_CONFIG_PATH
    libdir=$(pkg-config --variable libdir ntrugen)
    read -ra flags <<<"$(pkg-config --cflags --libs ntrugen)"
    cc "$1/share/doc/ntrugen/examples/keygen.c" "${flags[@]}" -o shared
    [[ $(readelf -d shared) == *libntrugen.so.0* ]]
    prints_a_pair env LD_LIBRARY_PATH="$libdir" ./shared
    cc -static "$1/share/doc/ntrugen/examples/keygen.c" "${flags[@]}" -o static
    prints_a_pair ./static

    cmake -S "$1/share/doc/ntrugen/examples" -B example -DCMAKE_PREFIX_PATH="$1"
    grep -q "^ntrugen_DIR:PATH=$1" example/CMakeCache.txt
    cmake --build example
    prints_a_pair example/keygen

    "$BATS_TEST_DIRNAME/symbols" "$1/include" "$libdir/libntrugen.a" "$libdir/libntrugen.so"
    ls "$1"/share/man/{man1/ntrugen.1,man3/ntrugen.3,man5/ntrugen-formats.5}*
    ls "$1"/share/{bash-completion/completions/ntrugen,fish/vendor_completions.d/ntrugen.fish}
}

@test "scripts/run in a fresh clone prints a key pair and nothing else" {
    prints_a_pair cat "$top/first.pem"
    [[ $(head -n 1 pair.pem) == '-----BEGIN PRIVATE KEY-----' ]]
    "$clone/scripts/run" check <pair.pem
    grep -q '^CMAKE_BUILD_TYPE:STRING=Release' "$clone/build/CMakeCache.txt"
}

@test "cmake --install" {
    works_from "$prefix"
    ls "$prefix/share/zsh/site-functions/_ntrugen"
}

@test "NIST's API, through pkg-config" {
    local flags
    read -ra flags <<<"$(PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig) pkg-config --libs ntrugen-nist)"
    cc -static -I"$prefix/include/ntrugen/nist/falcon-512" "$clone/tests/interop/nist.c" "${flags[@]}" -o nist
    ./nist keypair key.pub key
    ./nist signature key "$clone/LICENSE" signature
    "$prefix/bin/ntrugen" verify --key key.pub --signature signature "$clone/LICENSE"
}

@test "each installed header stands alone, in C and in C++" {
    for header in "$prefix"/include/ntrugen/*.h; do
        cc -std=c99 -Wall -Wextra -pedantic -Werror -fsyntax-only -x c "$header"
        c++ -Wall -Wextra -pedantic -Werror -fsyntax-only -x c++ "$header"
    done
}

@test "the .deb" {
    cpack --config "$clone/build/CPackConfig.cmake"
    [[ $(dpkg-deb --field ntrugen_*.deb Depends) == *libc6* ]]
    dpkg-deb --extract ntrugen_*.deb unpacked
    works_from "$PWD/unpacked/usr"
    ls unpacked/usr/share/zsh/vendor-completions/_ntrugen
}

@test "the source archive holds the project, and no key that lay in the checkout" {
    "$prefix/bin/ntrugen" keygen --out "$clone/secret"
    cpack --config "$clone/build/CPackSourceConfig.cmake"
    tar -xzf ntrugen-*.tar.gz
    diff <(git -C "$clone" ls-files | grep -vx .gitignore | sort) <(find ntrugen-*/ -type f -printf '%P\n' | sort)
    [[ -x $(echo ntrugen-*/scripts/run) ]]
}

@test "the library alone builds without libargon2, and without the signer" {
    mkdir no-argon2
    echo '#error "libargon2 is not here"' >no-argon2/argon2.h
    CPATH=$PWD/no-argon2 PKG_CONFIG_LIBDIR=$PWD/no-argon2 sh -ec "
        cmake -S '$clone' -B build -DNTRUGEN_BUILD_COMMAND=OFF -DNTRUGEN_WITH_SIGNER=OFF -DCMAKE_BUILD_TYPE=None \
            -DNTRUGEN_WERROR=ON -DNTRUGEN_SMALL=ON -DCMAKE_SHARED_LINKER_FLAGS=-Wl,--no-undefined
        cmake --build build"
    cmake --install build --prefix alone
    [[ ! -e alone/bin ]]
    nm -D --defined-only -j build/libntrugen.so >exported
    grep -qx ntrugen_verify exported
    run -1 grep -x ntrugen_sign exported
    cc "$clone/examples/keygen.c" -Ialone/include alone/lib*/libntrugen.a -o keygen
    prints_a_pair ./keygen
}

@test "FetchContent with no build type, and every call on a thread of 64 KiB" {
    cmake -S "$clone/tests/install/parent" -B build -DREPOSITORY="file://$origin"
    cmake --build build --target keygen small_thread
    prints_a_pair build/keygen
    build/small_thread
    cmake --install build --prefix installed
    [[ ! -e installed ]]
}

@test "add_subdirectory, with one family at a time" {
    for family in falcon hawk bat; do
        cmake -S "$clone/tests/install/parent" -B build -DCHECKOUT="$clone" -DNTRUGEN_SMALL=ON -DNTRUGEN_WERROR=ON \
            -DNTRUGEN_WITH_{FALCON,HAWK,BAT}=OFF "-DNTRUGEN_WITH_${family^^}=ON"
        cmake --build build --target schemes
        build/schemes >names
        [[ $(cut -d - -f 1 names | sort -u) == "$family" ]]
    done
}
