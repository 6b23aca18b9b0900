# fish completion for ntrugen(1). The program lists its own words: see cmd/cli/completion.h.

complete -c ntrugen -f
ntrugen --completions 2>/dev/null | while read -l -d '|' owner word letter value help
    set -l spec -n __fish_use_subcommand
    test -n "$owner"; and set spec -n "__fish_seen_subcommand_from $owner"
    test -n "$letter"; and set -a spec -s $letter
    switch $word
        case ''
            complete -c ntrugen $spec -F
            continue
        case '--*'
            set -a spec -l (string sub -s 3 -- $word)
        case '*'
            set -a spec -a $word
    end
    switch $value
        case ''
        case FILE
            set -a spec -rF
        case TEXT
            set -a spec -x
        case '*'
            set -a spec -xa $value
    end
    complete -c ntrugen $spec -d $help
end
