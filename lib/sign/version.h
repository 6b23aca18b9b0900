/* The signer's version, which enters into every nonce, so that two releases that sign differently share none.
 *
 * It is a hash of the code that decides a signature, without its comments and spacing. After any change to
 * that, the test sign_version fails, and prints the number to put here. */
#ifndef NG_SIGN_VERSION_H
#define NG_SIGN_VERSION_H

#define NG_SIGNER_VERSION 0x2F4459C661D5B1FE

#endif
