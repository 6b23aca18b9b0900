# For scripts/check/constant-time.
add_executable(secret_work secret_work.c)
target_link_libraries(secret_work ntrugen_static)

# A sanitizer puts gaps into frames, and moves some of them off the stack.
if(TARGET formats_fixture AND NOT NTRUGEN_SANITIZE)
  add_executable(leftovers leftovers.c)
  target_link_libraries(leftovers PRIVATE formats_fixture)
  target_link_options(leftovers PRIVATE LINKER:--wrap=ng_wipe_stack)
  add_test(NAME leftovers COMMAND leftovers)
endif()

# For scripts/check/traces, which installs the emulator.
add_executable(tracer EXCLUDE_FROM_ALL tracer.c)
target_include_directories(tracer PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tracer unicorn)
