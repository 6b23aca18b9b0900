const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-512");
ntrugen_message message = {.data = "hello", .size = 5};
ntrugen_sign_options options = {.generator = system_random};
ntrugen_signature signature;
if (ntrugen_sign_encoded(&signature, scheme, private_key, private_size, &message, &options, work,
                         work_size) != NTRUGEN_OK)
    return -1;
if (ntrugen_verify_encoded(scheme, public_key, public_size, signature.bytes, signature.size, &message, NULL,
                           work, work_size) != NTRUGEN_OK)
    return -1;
