cmake_minimum_required(VERSION 3.18)

file(STRINGS include/ntrugen/ntrugen.h version REGEX "define NTRUGEN_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(ntrugen VERSION ${version} DESCRIPTION "Key generation for Falcon, Hawk and BAT" LANGUAGES C)

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Flags.cmake)
include(cmake/Library.cmake)

if(NTRUGEN_BUILD_COMMAND AND EXISTS ${PROJECT_SOURCE_DIR}/cmd/CMakeLists.txt)
  add_subdirectory(cmd)
endif()
if(NTRUGEN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
