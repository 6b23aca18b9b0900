# fish completion for ntrugen(1)

# Completes an option for the commands that the first argument lists.
function __ntrugen_option
    complete -c ntrugen -n "__fish_seen_subcommand_from $argv[1]" $argv[2..-1]
end

set -l readers 'pubkey convert inspect check sign verify'
set -l writers 'keygen pubkey convert'
set -l every "$readers keygen solve list bench"

complete -c ntrugen -n __fish_use_subcommand -f
complete -c ntrugen -n __fish_use_subcommand -a keygen -d 'Make key pairs'
complete -c ntrugen -n __fish_use_subcommand -a pubkey -d 'Write the public key of a private key'
complete -c ntrugen -n __fish_use_subcommand -a convert -d 'Rewrite a key, or change its passphrase'
complete -c ntrugen -n __fish_use_subcommand -a inspect -d 'Show what a key is'
complete -c ntrugen -n __fish_use_subcommand -a check -d 'Validate a key or a pair'
complete -c ntrugen -n __fish_use_subcommand -a solve -d 'Solve the NTRU equation'
complete -c ntrugen -n __fish_use_subcommand -a sign -d 'Sign a file with a Falcon key'
complete -c ntrugen -n __fish_use_subcommand -a verify -d 'Verify a Falcon signature'
complete -c ntrugen -n __fish_use_subcommand -a list -d 'Show the schemes and back ends'
complete -c ntrugen -n __fish_use_subcommand -a bench -d 'Time key generation'
complete -c ntrugen -n __fish_use_subcommand -l version -d 'Show the version'
complete -c ntrugen -s h -l help -d 'Show help'

__ntrugen_option $every -l backend -xa 'auto portable avx2 avx512 neon' -d 'The arithmetic to use'
__ntrugen_option $every -l quiet -d 'No messages but errors'
__ntrugen_option 'keygen list bench' -f

__ntrugen_option 'keygen bench' -s s -l scheme -xa '(ntrugen list --names)' -d 'The scheme'
__ntrugen_option 'keygen bench' -s n -l degree -xa '256 512 1024' -d 'The degree, for a bare family'
__ntrugen_option 'keygen bench' -l rng -xa 'shake256 chacha8' -d 'The generator'
__ntrugen_option 'keygen bench' -l count -x -d 'How many keys'
__ntrugen_option keygen -l save-seed -rF -d 'Store the fresh seed'
__ntrugen_option keygen -l seed -x -d 'A seed in hex, visible to ps'
__ntrugen_option keygen -l seed-file -rF -d 'A seed in hex, or a saved seed'
__ntrugen_option keygen -l raw-seed-file -rF -d 'A seed as plain bytes'
__ntrugen_option keygen -l from-passphrase -d 'Derive the seed from a passphrase'
__ntrugen_option keygen -l salt -x -d 'The salt for the passphrase'
__ntrugen_option keygen -l index -x -d 'The first index'
__ntrugen_option keygen -s j -l jobs -x -d 'Threads for a batch'
__ntrugen_option keygen -l public-only -d 'Write no private key'

__ntrugen_option "keygen $readers" -l expect -x -d 'Fail unless the key has this fingerprint'
__ntrugen_option "keygen $readers" -l passphrase-file -rF -d 'The passphrase that derives or unlocks'
__ntrugen_option $readers -l input-dialect -xa 'fn-dsa-0.4 itzmeanjan' -d 'The dialect of a public key'

__ntrugen_option $writers -s f -l format -xa 'pem der raw hex json' -d 'The output format'
__ntrugen_option $writers -l dialect -xa 'openssl openssl-padded bouncycastle fn-dsa-0.4 itzmeanjan' \
    -d 'The Falcon dialect'
__ntrugen_option "$writers sign" -s o -l out -rF -d 'Write to a file'
__ntrugen_option "$writers sign" -l force -d 'Replace regular files that exist'
__ntrugen_option 'keygen convert' -l compact -d 'The seed-only Hawk key, or the short BAT key'
__ntrugen_option 'keygen convert' -l full -d 'The ordinary private key'
__ntrugen_option 'keygen convert' -l encrypt -d 'Protect the private key with a new passphrase'
__ntrugen_option 'keygen convert' -l new-passphrase-file -rF -d 'The passphrase that protects the output'
__ntrugen_option 'keygen convert' -l argon2-memory -x -d 'The memory cost in MiB'
__ntrugen_option 'keygen convert' -l argon2-passes -x -d 'The time cost'
__ntrugen_option convert -l decrypt -d 'Write the key unprotected'

__ntrugen_option 'sign verify' -l key -rF -d 'The key'
__ntrugen_option sign -s f -l format -xa 'raw hex' -d 'The output format'
__ntrugen_option sign -l padded -d 'A signature of fixed size'
__ntrugen_option verify -l signature -rF -d 'The signature'
__ntrugen_option solve -l q -x -d 'The right side of the equation'
__ntrugen_option inspect -l polynomials -d 'Add the coefficients'
__ntrugen_option list -l names -d 'Only the main names'
__ntrugen_option bench -l stages -d 'Split the time by stage'
__ntrugen_option 'inspect list bench' -l json -d 'Print JSON'
