# For scripts/check/constant-time. macOS has no aliases.
if(NOT APPLE)
  add_executable(secret_work secret_work.c)
  target_link_libraries(secret_work ntrugen_static)
endif()

# A sanitizer puts gaps into frames, and moves some of them off the stack.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT NTRUGEN_SANITIZE)
  add_library(leaks_calls OBJECT calls.c)
  target_link_libraries(leaks_calls ntrugen_static)
  # The last two stand in for a file of the library, which they cannot do in a single object.
  set(tests leftovers)
  if(NOT NTRUGEN_TESTED_OBJECT)
    list(APPEND tests wipe_depth)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
      list(APPEND tests timing_mode)
    endif()
  endif()
  foreach(test ${tests})
    add_executable(${test} ${test}.c)
    target_link_libraries(${test} leaks_calls)
    add_test(NAME ${test} COMMAND ${test})
  endforeach()
endif()

# For scripts/check/traces, which installs the emulator.
add_executable(tracer EXCLUDE_FROM_ALL tracer.c)
target_include_directories(tracer PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tracer unicorn)
