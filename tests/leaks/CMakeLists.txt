# For scripts/check/constant-time and scripts/check/instructions, which show with these that they can fail.
add_executable(planted_leak planted_leak.c)
target_link_libraries(planted_leak ntrugen_static)
add_library(planted_instructions OBJECT planted_instructions.c)
