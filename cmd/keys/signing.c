#include "cmd/keys/signing.h"

#include <unistd.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"

#define PIECE_SIZE 65536

typedef struct {
    input file;
    off_t start; /* negative if the file cannot be read twice */
    uint8_t *piece;
} message_file;

static int read_piece(void *context, const uint8_t **piece, size_t *size)
{
    message_file *message = context;
    *piece = message->piece;
    *size = input_read(&message->file, message->piece, PIECE_SIZE);
    return 0;
}

static int rewind_message(void *context)
{
    const message_file *message = context;
    if (lseek(message->file.descriptor, message->start, SEEK_SET) < 0)
        fail_system("cannot read %s again", message->file.name);
    return 0;
}

ntrugen_message open_message(const char *path)
{
    message_file *message = allocate(sizeof *message);
    message->file = input_open(path);
    message->piece = allocate(PIECE_SIZE);
    message->start =
        S_ISREG(message->file.status.st_mode) ? lseek(message->file.descriptor, 0, SEEK_CUR) : -1;
    return (ntrugen_message){
        .read = read_piece, .rewind = message->start >= 0 ? rewind_message : NULL, .context = message};
}

key_file read_falcon_key(const arguments *args)
{
    key_file file = key_file_read(args, args->value[OPT_KEY]);
    if (ntrugen_scheme_family(file.info.scheme) != NTRUGEN_FALCON)
        fail(EXIT_INVALID, "%s is a %s key, and only Falcon keys sign and verify here", file.name,
             ntrugen_scheme_name(file.info.scheme));
    if (file.info.format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
        alert("%s is in the fn-dsa-0.4 dialect, but FN-DSA's provisional signatures are not supported: "
              "only Falcon round-3 signatures are made and accepted",
              file.name);
    return file;
}
