# What a build may choose. docs/embedding.md and docs/testing.md describe the options.
include(CMakeDependentOption)

# Inside another project the default is the static library and nothing else.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
if(top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# So it is on bare metal, which CMake knows as a system without shared libraries.
get_property(hosted GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(top_level AND hosted)
  set(everything ON)
else()
  set(everything OFF)
endif()

option(NTRUGEN_BUILD_COMMAND "Build the command, which needs libargon2" ${everything})
option(NTRUGEN_BUILD_SHARED "Build the shared library beside the static one" ${everything})
option(NTRUGEN_BUILD_TESTS "Build the tests" OFF)
option(NTRUGEN_INSTALL "Add rules to install and package" ${top_level})

option(NTRUGEN_WITH_FALCON "Include Falcon" ON)
option(NTRUGEN_WITH_HAWK "Include Hawk" ON)
option(NTRUGEN_WITH_BAT "Include BAT" ON)
cmake_dependent_option(NTRUGEN_WITH_SIGNER "Include Falcon's signer, the only code with floating point" ${hosted}
                       NTRUGEN_WITH_FALCON OFF)
cmake_dependent_option(NTRUGEN_WITH_RECOVERY "Include Falcon keys from other libraries' seeds" ON
                       NTRUGEN_WITH_FALCON OFF)
option(NTRUGEN_SMALL "Use the least memory, as a 32-bit target always does" OFF)
set(NTRUGEN_WIDE_MULTIPLIER "" CACHE STRING "ON or OFF: whether the CPU's 64-bit products take constant time")

option(NTRUGEN_CHECKED "Enforce internal contracts; not constant-time" OFF)
option(NTRUGEN_MARGINS "Report to tests/long/margins.c; nothing else links" OFF)
option(NTRUGEN_CT_VALGRIND "Mark secrets for valgrind" OFF)
option(NTRUGEN_CT_MSAN "Mark secrets for MemorySanitizer, and build with it" OFF)
option(NTRUGEN_WERROR "Treat warnings as errors" OFF)
set(NTRUGEN_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT (NTRUGEN_WITH_FALCON OR NTRUGEN_WITH_HAWK OR NTRUGEN_WITH_BAT))
  message(FATAL_ERROR "Keep at least one of NTRUGEN_WITH_FALCON, NTRUGEN_WITH_HAWK and NTRUGEN_WITH_BAT.")
endif()
