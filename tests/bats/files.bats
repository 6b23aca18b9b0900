#!/usr/bin/env bats
# How files are written.
# shellcheck disable=SC2154 # bats sets $stderr.

load common

@test "a private key or seed has mode 0600, whatever the umask" {
    for mask in 000 022 377; do
        (umask "$mask" && ntrugen keygen --out "k$mask" --save-seed "s$mask" && ntrugen convert "k$mask" -o "c$mask")
        assert_equal "$(mode "k$mask") $(mode "s$mask") $(mode "c$mask")" "600 600 600"
    done
    assert_equal "$(mode k000.pub) $(mode k022.pub)" "666 644"
    chmod 644 k022
    pair k022 --force
    assert_equal "$(mode k022)" 600
}

@test "a regular file on standard output is made 0600 before a secret goes into it" {
    faulty FAULT_LOG=log ntrugen keygen >key
    assert_equal "$(grep -E 'chmod|write' log | xargs)" "chmod write"
    ntrugen convert key -f json >record
    ntrugen inspect key --polynomials >polynomials
    ntrugen keygen --save-seed - --out other >seed
    for file in key record polynomials seed; do assert_equal "$(mode "$file")" 600; done
    ntrugen pubkey key >public
    assert_equal "$(mode public)" 644
}

@test "nothing is replaced without --force" {
    pair key
    for taken in new new.pub; do
        echo old >"$taken"
        refuses 3 "$taken exists" ntrugen keygen --out new --save-seed seed
        refuses 3 "--force" ntrugen pubkey key --out "$taken"
        refuses 3 "--force" ntrugen convert key --out "$taken"
        refuses 3 "--force" ntrugen sign --key key --out "$taken" /dev/null
        assert_equal "$(<"$taken")" old
        holds key key.pub "$taken"
        rm "$taken"
    done
    ntrugen keygen --out key --force
    ntrugen check key key.pub
    [[ $(field fingerprint key) != "$(made --seed "$SEED")" ]]
    holds key key.pub
}

@test "--save-seed never replaces a file" {
    echo old >seed
    refuses 3 "never replaces" ntrugen keygen --save-seed seed --out key --force
    assert_equal "$(<seed)" old
    holds seed
}

@test "no output may be an input" {
    pair key
    echo "$SEED" >seed.pub
    echo words >words
    ln key link
    before=$(cat ./*)
    refuses 2 "also an input" ntrugen keygen --seed-file seed.pub --out seed --force
    refuses 2 "also an input" ntrugen keygen --new-passphrase-file words --out ./words --force
    refuses 2 "also an input" ntrugen convert key --new-passphrase-file words --out words --force
    refuses 2 "also an input" ntrugen pubkey key --out link --force
    refuses 2 "also an input" ntrugen sign --key key words --out words --force
    refuses 2 "also an input" ntrugen sign --key key words --out key --force
    refuses 2 "also an input" sh -c 'ntrugen pubkey --out key --force <key'
    refuses 2 "also an input" sh -c 'ntrugen pubkey key >>key'
    assert_equal "$(cat ./*)" "$before"
}

@test "no output may be another output" {
    mkdir 0 1
    refuses 2 "both the seed and a key" ntrugen keygen --save-seed key --out ./key --force
    refuses 2 "both the seed and a key" ntrugen keygen --save-seed 0/../key.pub --out key
    refuses 2 "both the seed and a key" ntrugen keygen --save-seed k2 --out 'k{index}' --count 3 --force
    refuses 2 "both the seed and a key" ntrugen keygen --save-seed -
    refuses 2 "one file" ntrugen keygen --out '{index}/../key' --count 2 --force
    holds 0 1
    refuses 2 "both the seed and a key" sh -c 'ntrugen keygen --save-seed - --out key --force >key'
}

@test "convert may replace its input with a private key that can be read back" {
    pair key
    cp key original
    refuses 3 "--force" ntrugen convert key -f raw --out key
    refuses 2 "also an input" ntrugen convert key -f json --out key --force
    refuses 2 "also an input" ntrugen convert key.pub -f raw --out key.pub --force
    ntrugen convert key -f raw --dialect itzmeanjan --out key --force
    assert_equal "$(field encoding key)" raw
    ntrugen convert key --out key --force
    cmp key original
    holds key key.pub original
}

@test "nothing is written through a symbolic link" {
    echo old >target
    ln -s target key
    ln -s nowhere dangling.pub
    refuses 3 "symbolic link" ntrugen keygen --out key --force
    refuses 3 "symbolic link" ntrugen keygen --out dangling --force
    refuses 3 "symbolic link" ntrugen keygen --save-seed dangling.pub
    assert_equal "$(<target)" old
    holds dangling.pub key target
}

@test "a key is not encrypted in place while a link would keep it plain" {
    pair key
    echo secret >words
    encrypt=(--new-passphrase-file words "${CHEAP[@]}" --force)
    ln key other
    refuses 3 "other hard links" ntrugen convert key "${encrypt[@]}" --out key
    refuses 3 "other hard links" ntrugen convert key "${encrypt[@]}" --out other
    refuses 3 "other hard links" ntrugen convert "${encrypt[@]}" --out key < <(cat key)
    [[ key -ef other ]]
    rm other
    ntrugen convert key "${encrypt[@]}" --out key
    holds key key.pub words
    # The same goes for a passphrase that is to be retired.
    ln key other
    refuses 3 "other hard links" ntrugen convert key --passphrase-file words "${encrypt[@]}" --out key
}

@test "encrypting a key by its symbolic link never leaves it plain behind one" {
    pair key
    echo secret >words
    ln -s key link
    refuses 3 "symbolic link" ntrugen convert link --new-passphrase-file words --out link --force
    ntrugen convert link --new-passphrase-file words "${CHEAP[@]}" --out key --force
    assert_equal "$(field encrypted link) $(readlink link)" "true key"
}

@test "a pipe or a directory is never replaced" {
    mkfifo pipe
    mkdir directory
    refuses 3 "not a regular file" ntrugen keygen --out pipe --force
    refuses 3 "not a regular file" ntrugen keygen --out directory --force
    refuses 3 "names a directory" ntrugen keygen --out directory/ --force
    [[ -p pipe ]]
    holds directory pipe
}

@test "a device is never replaced" {
    mknod device c 1 3 || skip "cannot make a device here"
    refuses 3 "not a regular file" ntrugen keygen --out device --force
    [[ -c device ]]
}

@test "--out - is standard output" {
    pair - | cmp - <(ntrugen keygen --seed "$SEED")
    pair - | ntrugen pubkey - --out - | grep -q "BEGIN PUBLIC KEY"
    holds
}

@test "the seed is stored before any key, and each file is synced before it appears" {
    faulty FAULT_LOG=../log ntrugen keygen --save-seed seed --out key
    assert_equal "$(grep -E 'write|sync|rename|^link' ../log | sed s/link/rename/ | xargs)" \
        "write sync rename sync write sync write sync rename rename sync"
    faulty FAULT_LOG=../second ntrugen keygen --save-seed - --out other >other.seed
    assert_equal "$(grep -E 'write|sync' ../second | head -2 | xargs)" "write sync"
}

@test "a name that cannot be written leaves nothing" {
    refuses 3 "No such file" ntrugen keygen --save-seed seed --out missing/key
    long=$(printf 'k%.0s' {1..253})
    refuses 3 "too long" ntrugen keygen --out "$long"
    refuses 3 "too large" bash -c 'ulimit -f 2 && ntrugen keygen --out key'
    holds
}

@test "an error in a batch names the index, and keeps whole pairs before it" {
    run -3 --separate-stderr faulty FAULT_CALL=write FAULT_AT=600 \
        ntrugen keygen -s falcon-8 --seed "$SEED" --index 1000 --count 400 --out 'k{index}'
    says "stopped at index 1256"
    assert_equal "$(find . -type f | wc -l)" 512
    ntrugen check k1255 k1255.pub

    run -3 --separate-stderr sh -c 'ntrugen keygen --index 4 --save-seed seed >/dev/full'
    says "stopped at index 4"
    made --seed-file seed
}

@test "a failed write or close on standard output has status 3" {
    pair key
    for words in keygen "keygen --count 50" "pubkey key" "inspect key" list --help --version; do
        refuses 3 "standard output" sh -c "ntrugen $words >/dev/full"
        refuses 3 "standard output" sh -c "ntrugen $words >&-"
    done
    run -3 faulty FAULT_CALL=close FAULT_AT=1 ntrugen keygen
}

@test "a closed pipe ends the run at once" {
    run -3 bash -o pipefail -c 'timeout 60 ntrugen keygen --count 1000000000000 | head -1'
    assert_output "-----BEGIN PRIVATE KEY-----"
}

@test "core dumps are off" {
    mkfifo pipe
    (ulimit -S -c "$(ulimit -H -c)" && exec ntrugen keygen --seed-file pipe >key) 3>&- &
    # Opening the pipe waits for the command to open it too.
    { grep "core file" "/proc/$!/limits" >limits && echo "$SEED"; } >pipe
    wait "$!"
    assert_regex "$(<limits)" "size +0 +0 "
}

@test "--force without --out is harmless, but for convert, where it looks like a change in place" {
    ntrugen keygen --force >key
    ntrugen pubkey key --force >key.pub
    refuses 3 "a seed never replaces a file" ntrugen keygen --save-seed key --force
    refuses 2 "name it with --out" ntrugen convert key --force
    ntrugen check key key.pub
}
