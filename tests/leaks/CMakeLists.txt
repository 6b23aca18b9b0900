# For scripts/check/constant-time and scripts/check/instructions, which show with these that they can fail.
add_executable(secret_work secret_work.c)
target_link_libraries(secret_work ntrugen_static)
add_library(planted_instructions OBJECT planted_instructions.c)

# A sanitizer puts gaps into frames, and moves some of them off the stack.
if(TARGET formats_fixture AND NOT NTRUGEN_SANITIZE)
  add_executable(leftovers leftovers.c)
  target_link_libraries(leftovers PRIVATE formats_fixture)
  target_link_options(leftovers PRIVATE LINKER:--wrap=ng_wipe_stack)
  add_test(NAME leftovers COMMAND leftovers)
endif()
