# bash completion for ntrugen(1)
# shellcheck shell=bash

_ntrugen_options() {
    local reads='--expect --passphrase-file --input-dialect'
    local writes='--format --dialect --out --force'
    local private='--compact --full --encrypt --new-passphrase-file --argon2-memory --argon2-passes'
    case $1 in
    keygen)
        echo "--scheme --degree --rng --save-seed --seed --seed-file --raw-seed-file --from-passphrase"
        echo "--salt --passphrase-file --index --count --jobs --expect --public-only $writes $private"
        ;;
    pubkey) echo "$reads $writes" ;;
    convert) echo "$reads $writes $private --decrypt" ;;
    inspect) echo "$reads --polynomials --json" ;;
    check) echo "$reads" ;;
    solve) echo "--q" ;;
    sign) echo "$reads --key --format --padded --out --force" ;;
    verify) echo "$reads --key --signature" ;;
    list) echo "--names --json" ;;
    bench) echo "--scheme --degree --rng --count --stages --json" ;;
    esac
    echo "--backend --quiet --help"
}

_ntrugen() {
    local command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local choices
    # bash splits --name=value at the equals sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=

    if ((COMP_CWORD == 1)); then
        choices='keygen pubkey convert inspect check solve sign verify list bench --help --version'
    else
        case $previous in
        -s | --scheme) choices=$("${COMP_WORDS[0]}" list --names 2>/dev/null) ;;
        -n | --degree) choices='256 512 1024' ;;
        -f | --format) [[ $command == sign ]] && choices='raw hex' || choices='pem der raw hex json' ;;
        --rng) choices='shake256 chacha8' ;;
        --backend) choices='auto portable avx2 avx512 neon' ;;
        --dialect) choices='openssl openssl-padded bouncycastle fn-dsa-0.4 itzmeanjan' ;;
        --input-dialect) choices='fn-dsa-0.4 itzmeanjan' ;;
        --seed | --salt | --index | --count | -j | --jobs | --expect | --q | --argon2-*) choices= ;;
        *)
            if [[ $word != -* ]]; then
                compopt -o default
                return
            fi
            choices=$(_ntrugen_options "$command")
            ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _ntrugen ntrugen
