/* Reading a signature. */
#ifndef CMD_SIGNATURE_FILE_H
#define CMD_SIGNATURE_FILE_H

#include "cmd/cli/options.h"
#include "cmd/io/process.h"

/* The signature of --signature, in the standard form. Another form is converted if --signature-form asks for
 * it, and is otherwise refused by name. */
bytes signature_file_read(const arguments *args, const ntrugen_scheme *scheme);

#endif
