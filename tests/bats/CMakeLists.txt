find_program(NTRUGEN_BATS bats)
if(NOT TARGET ntrugen OR NOT NTRUGEN_BATS OR NOT NTRUGEN_SYSTEM STREQUAL linux OR CMAKE_CROSSCOMPILING)
  message(STATUS "The command's tests are left out: they need the command, bats and Linux")
  return()
endif()

ntrugen_add_command(ntrugen_undecided ${NTRUGEN_SYSTEM} undecided.c)
target_link_options(ntrugen_undecided PRIVATE LINKER:--wrap=ntrugen_keygen)

# For scripts/check/systems: the command as macOS and the BSDs have it.
ntrugen_add_command(ntrugen_plain plain)
set_target_properties(ntrugen_plain PROPERTIES EXCLUDE_FROM_ALL ON OUTPUT_NAME ntrugen
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plain)

# The other helpers stand outside the program under test, so they are built without its sanitizers.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Wconversion" LINK_OPTIONS "")
add_compile_definitions(_GNU_SOURCE)
add_executable(on_terminal on_terminal.c)
add_library(faults MODULE faults.c)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NTRUGEN_SANITIZE)
  target_compile_definitions(faults PRIVATE LEAVE_ALLOCATION_ALONE)
endif()

file(GLOB suites CONFIGURE_DEPENDS *.bats)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME command_${name} COMMAND ${NTRUGEN_BATS} --print-output-on-failure ${suite})
  set_tests_properties(command_${name} PROPERTIES LABELS command TIMEOUT 300 ENVIRONMENT
                       "NTRUGEN_BUILD=${PROJECT_BINARY_DIR};NTRUGEN_SANITIZE=${NTRUGEN_SANITIZE}")
  # Tests of the memory that the command takes skip under a sanitizer, and run in the other builds.
  if(DEFINED ENV{CI} AND NOT NTRUGEN_SANITIZE)
    set_tests_properties(command_${name} PROPERTIES FAIL_REGULAR_EXPRESSION "# skip")
  endif()
endforeach()
