# The quick checks. install.bats needs builds of its own, so scripts/check/install runs it.
add_executable(example_keygen ${PROJECT_SOURCE_DIR}/examples/keygen.c)
target_link_libraries(example_keygen ntrugen::ntrugen)

if(NTRUGEN_BUILD_SHARED AND NTRUGEN_WITH_SIGNER AND NOT NTRUGEN_SANITIZE)
  add_test(NAME symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/symbols ${PROJECT_SOURCE_DIR}/include
                                $<TARGET_FILE:ntrugen_archive> $<TARGET_FILE:ntrugen_shared>)
endif()
