/* The attempts at signing one message. docs/signing.md explains the nonces and the hedging. */
#ifndef NG_SIGN_ATTEMPTS_H
#define NG_SIGN_ATTEMPTS_H

#include "lib/sign/signer.h"

/* What ng_sign takes from its arena. */
size_t ng_attempts_bytes(unsigned logn);

/* Attempts, each under a new nonce, until a signature is short and fits the format. It is verified from its
 * bytes. The caller has checked the arguments, and wipes the arena and the stack. */
NTRUGEN_MUST_USE ntrugen_status ng_sign(ntrugen_signature *signature, const ntrugen_signer *signer,
                                        const ntrugen_message *message, const ntrugen_sign_options *options,
                                        ng_arena arena);

#endif
