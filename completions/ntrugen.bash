# bash completion for ntrugen(1). The program lists its own words: see cmd/cli/completion.h.
# shellcheck shell=bash

_ntrugen() {
    local command=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local owner word letter value choices='' words='' operand=''
    # bash splits --name=value at the equals sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=
    ((COMP_CWORD == 1)) && command=

    while IFS='|' read -r owner word letter value _; do
        [[ $owner == "$command" ]] || continue
        words+=" $word"
        [[ -z $word ]] && operand=$value
        [[ -n $word && ($previous == "$word" || (-n $letter && $previous == "-$letter")) ]] && choices=$value
    done < <("${COMP_WORDS[0]/#\~/$HOME}" --completions 2>/dev/null)

    if [[ -z $choices ]]; then
        [[ $current == -* || -z $operand ]] && choices=$words || choices=$operand
    fi
    COMPREPLY=()
    case $choices in
    FILE) ;;
    TEXT) compopt +o default 2>/dev/null || : ;;
    *) while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$choices" -- "$current") ;;
    esac
}

# With no reply, bash completes a file's name.
complete -o default -F _ntrugen ntrugen
