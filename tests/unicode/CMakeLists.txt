find_program(NTRUGEN_PYTHON python3)
find_file(NTRUGEN_NORMALIZATION_TEST NormalizationTest.txt.bz2 PATHS /usr/share/unicode)
if(NOT TARGET ntrugen OR NOT NTRUGEN_PYTHON OR NOT NTRUGEN_NORMALIZATION_TEST)
  message(STATUS "The test of NFC is left out: it needs the command, python3 and Debian's unicode-data")
  return()
endif()

set(sources io/utf8 keys/nfc keys/unicode)
list(TRANSFORM sources REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/cmd/\\1.c")
add_executable(normalize normalize.c ${sources})
target_link_libraries(normalize PRIVATE ntrugen_static)
add_test(NAME unicode_nfc COMMAND ${NTRUGEN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/check.py $<TARGET_FILE:normalize>
                                  ${NTRUGEN_NORMALIZATION_TEST})
