# For scripts/check/constant-time and scripts/check/instructions, which show with these that they can fail.
add_executable(secret_work secret_work.c)
target_link_libraries(secret_work ntrugen_static)
add_library(planted_instructions OBJECT planted_instructions.c)
