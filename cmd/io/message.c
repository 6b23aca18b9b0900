#include "cmd/io/message.h"

#include "cmd/io/input.h"
#include "cmd/io/report.h"

#define PIECE_SIZE 65536

typedef struct {
    input from;
    int64_t start;
    uint8_t *piece;
} message_file;

static int read_piece(void *context, const uint8_t **piece, size_t *size)
{
    message_file *message = context;
    *piece = message->piece;
    *size = input_read(&message->from, message->piece, PIECE_SIZE);
    return 0;
}

static int rewind_message(void *context)
{
    const message_file *message = context;
    if (!os_seek(message->from.file, message->start))
        fail_system("cannot read %s again", message->from.name);
    return 0;
}

ntrugen_message open_message(const char *path)
{
    message_file *message = allocate(sizeof *message);
    message->from = input_open(path);
    message->piece = allocate(PIECE_SIZE);
    bool can_rewind = message->from.status.kind == OS_REGULAR && os_tell(message->from.file, &message->start);
    return (ntrugen_message){
        .read = read_piece, .rewind = can_rewind ? rewind_message : NULL, .context = message};
}
