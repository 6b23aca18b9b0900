#include "cmd/io/message.h"

#include "cmd/io/input.h"
#include "cmd/io/report.h"

/* A short message touches little memory. A long one comes in pieces that still fit a core's cache, from a
 * pipe that holds several, so that its writer works while a piece is hashed. 1 MiB is Linux's limit for a
 * user. */
#define FIRST_PIECE_SIZE ((size_t)16 << 10)
#define PIECE_SIZE ((size_t)256 << 10)
#define PIPE_SIZE ((size_t)1 << 20)

typedef struct {
    input from;
    int64_t start;
    bytes piece;
    uint64_t taken;
} message_file;

static int read_piece(void *context, const uint8_t **piece, size_t *size)
{
    message_file *message = context;
    if (message->piece.size < PIECE_SIZE && message->taken > PIECE_SIZE) {
        message->piece = (bytes){allocate(PIECE_SIZE), PIECE_SIZE};
        if (message->from.status.kind == OS_PIPE)
            os_widen_pipe(message->from.file, PIPE_SIZE);
    }
    *piece = message->piece.data;
    *size = input_read(&message->from, message->piece.data, message->piece.size);
    message->taken += *size;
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
    message->piece = (bytes){allocate(FIRST_PIECE_SIZE), FIRST_PIECE_SIZE};
    bool can_rewind = message->from.status.kind == OS_REGULAR && os_tell(message->from.file, &message->start);
    return (ntrugen_message){
        .read = read_piece, .rewind = can_rewind ? rewind_message : NULL, .context = message};
}
