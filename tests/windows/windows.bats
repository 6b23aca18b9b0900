#!/usr/bin/env bats
# What is particular to Windows, under Wine. scripts/check/systems runs it.
# shellcheck disable=SC2154 # bats sets $stderr.

load ../bats/common

# in_cmd LINE: with cmd's redirections and pipes.
in_cmd() {
    wine cmd /c "$1"
}

@test "a secret is closed to other users, by name or on standard output, and a public key is not" {
    umask 000
    ntrugen keygen --out key --save-seed seed
    ntrugen keygen >printed
    in_cmd 'ntrugen keygen >through_cmd'
    in_cmd 'ntrugen pubkey key >public'
    # Wine keeps an access list as a mode, and gives the owner's rights to the group too.
    assert_equal "$(stat -c %a key seed printed through_cmd key.pub public | xargs)" "660 660 660 660 666 666"
}

@test "no output may be an input, in any case of its name or through cmd" {
    pair key
    cp key original
    refuses 2 "also an input" ntrugen pubkey key --out KEY --force
    refuses 2 "also an input" in_cmd 'ntrugen pubkey --out key --force <key'
    refuses 2 "also an input" in_cmd 'ntrugen pubkey key >>key'
    cmp key original
    run ! ntrugen keygen --save-seed other --out OTHER --force
    made --seed-file other
}

@test "a replacement that fails half way puts the old pair back" {
    pair key
    cat key key.pub >../before
    # Windows does not replace a file that cmd holds open.
    refuses 3 "cannot write key" in_cmd 'ntrugen keygen --out key --force <key'
    cat key key.pub | cmp - ../before
    holds key key.pub
}

@test "runs that race for one name leave one whole pair" {
    seq 12 | xargs -P 4 -I {} ntrugen keygen --quiet --out key --force
    ntrugen check key key.pub
    holds key key.pub
}

@test "standard streams carry every byte as it is" {
    pair key -f raw
    pair - -f raw | cmp - key
    ntrugen pubkey -f raw <key | cmp - key.pub
    printf 'one\r\ntwo\n\032three' >message
    in_cmd 'ntrugen convert key -f raw | ntrugen sign --key - message >signature'
    ntrugen verify --key key.pub --signature signature < <(cat message)
    printf 'one\r\ntwo\n\032other' | refuses 1 "bad signature" ntrugen verify --key key.pub --signature signature
}

@test "names and arguments are Unicode, with either slash" {
    mkdir 'ключи 鍵'
    run -0 --separate-stderr ntrugen keygen --out 'ключи 鍵\🔑'
    says 'wrote ключи 鍵\🔑 and'
    ntrugen check 'ключи 鍵/🔑' 'ключи 鍵\🔑.pub'
    holds 'ключи 鍵 ключи 鍵/🔑 ключи 鍵/🔑.pub'
    printf secret >words
    assert_equal "$(made --from-passphrase --salt 'соль 🧂' --passphrase-file words "${CHEAP[@]}")" \
        "$(made --seed "$(argon2 'соль 🧂' -id -v 13 -p 4 -k 1024 -t 1 -r <words)")"
    refuses 3 "names a directory" ntrugen keygen --out "ключи 鍵\\"
    refuses 3 "not a regular file" ntrugen keygen --out NUL --force
}

@test "the console asks without echo, and takes any character" {
    # Wine takes the Unix terminal over in a thread of its own. From then on, any echo is the console's.
    run -0 on_terminal wait "passphrase:" echo off type $'sécret🔑\r' wait "again:" type $'sécret🔑\r' -- \
        ntrugen keygen --encrypt "${CHEAP[@]}" --out key
    refute_output --partial cret
    assert_line "[echo on]"
    echo 'sécret🔑' | ntrugen check key --passphrase-file -
    run -2 on_terminal -- ntrugen keygen -f raw
    assert_output --partial "binary output to a terminal"
}

@test "Ctrl-C at the question writes nothing, and in a batch names the index" {
    run on_terminal wait "passphrase:" echo off type $'\003' -- ntrugen keygen --encrypt --out key
    assert_line "[echo on]"
    holds
    run ! on_terminal wait " keys" type $'\003' -- sh -c "exec ntrugen keygen --seed $SEED --count 10000000 -f hex >keys"
    assert_output --partial "--index $(wc -l <keys) "
}

@test "threads give the keys of one thread, and the CPU's best back end is picked" {
    pair - --count 200 -j 4 | cmp - <("$BUILD/ntrugen" keygen --seed "$SEED" --count 200 -j 1)
    assert_equal "$(ntrugen --version)" "$("$BUILD/ntrugen" --version)"
    [[ $(made) != "$(made)" ]]
}

@test "the DLL exports what the headers declare, and the command nothing" {
    exports() {
        x86_64-w64-mingw32-objdump -p "$WINDOWS/$1" | sed -n '/^\[Ordinal\/Name Pointer\] Table/,/^$/p' |
            awk 'NR > 1 && NF { print $NF }' | LC_ALL=C sort
    }
    assert_equal "$(exports libntrugen.dll)" \
        "$(nm -D --defined-only --format=just-symbols "$BUILD/libntrugen.so" | LC_ALL=C sort)"
    exports libntrugen.dll | grep -x ntrugen_keygen
    assert_equal "$(exports ntrugen.exe)" ""
}
