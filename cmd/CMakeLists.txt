# The archive comes first: one shared library fewer to load is a large part of a short run.
find_library(NTRUGEN_ARGON2_LIBRARY NAMES libargon2.a argon2)
find_path(NTRUGEN_ARGON2_INCLUDE_DIR argon2.h)
if(NOT NTRUGEN_ARGON2_LIBRARY OR NOT NTRUGEN_ARGON2_INCLUDE_DIR)
  message(FATAL_ERROR "The command needs libargon2 (libargon2-dev on Debian and Ubuntu). "
                      "For the library alone, pass -DNTRUGEN_BUILD_COMMAND=OFF.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ntrugen_command OBJECT ${sources})
target_compile_definitions(ntrugen_command PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_compile_options(ntrugen_command PRIVATE -pthread)
target_include_directories(ntrugen_command SYSTEM PRIVATE ${NTRUGEN_ARGON2_INCLUDE_DIR})
target_link_libraries(ntrugen_command PUBLIC ntrugen_static ${NTRUGEN_ARGON2_LIBRARY})
# Binding at start keeps the loader from spilling registers, and secrets in them, on a first call.
# system.c explains the wrap.
target_link_options(ntrugen_command INTERFACE -pthread
                    LINKER:--gc-sections,-z,relro,-z,now,--wrap=pthread_create)

add_executable(ntrugen)
target_link_libraries(ntrugen PRIVATE ntrugen_command)
