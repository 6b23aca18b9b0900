#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/message.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/signature_file.h"

void run_verify(const arguments *args)
{
    option_require(args, OPT_KEY);
    option_require(args, OPT_SIGNATURE);
    key_file file = key_file_read_falcon(args);
    bytes signature = signature_file_read(args, file.info.key.scheme);
    ntrugen_message message = open_message(args->operand[0]);
    key_file_unlock(&file, args);

    size_t work_size = ntrugen_verify_work_size(file.key.scheme);
    ntrugen_status status = ntrugen_verify(&file.key, signature.data, signature.size, &message, args->backend,
                                           allocate(work_size), work_size);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: bad signature: %s", input_name(args->value[OPT_SIGNATURE]),
             ntrugen_status_text(status));
    note("good signature by the %s key %s", ntrugen_scheme_name(file.key.scheme), file.fingerprint.hex);
}
