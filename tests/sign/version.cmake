# Fails unless NG_SIGNER_VERSION is the hash of the code that decides a signature. Run with cmake -P.
# The entry points decide nothing, and what the signer takes from other directories has exact definitions.
get_filename_component(directory "${CMAKE_CURRENT_LIST_DIR}/../../lib/sign" ABSOLUTE)
file(GLOB_RECURSE files RELATIVE "${directory}" "${directory}/*.[ch]")
list(REMOVE_ITEM files sign.c sign.h version.h)
list(SORT files)

set(code "")
foreach(name IN LISTS files)
  file(READ "${directory}/${name}" text)
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
  string(REGEX REPLACE "#include [^\n]*|[ \t\r\n\\\\]+" "" text "${text}")
  string(APPEND code "${text}")
endforeach()
string(SHA256 hash "${code}")
string(SUBSTRING "${hash}" 0 16 hash)
string(TOUPPER "${hash}" hash)

file(STRINGS "${directory}/version.h" line REGEX "^#define NG_SIGNER_VERSION 0x${hash}$")
if(NOT line)
  message(FATAL_ERROR "The signer has changed, so it must not share a nonce with an earlier release. "
                      "Set NG_SIGNER_VERSION in lib/sign/version.h to 0x${hash}, "
                      "and then record the new hash in tests/sign/round_trip.c.")
endif()
