cmake_minimum_required(VERSION 3.18)
project(ntrugen VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -fno-strict-aliasing)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS lib/*.c formats/*.c)
add_library(ntrugen_static STATIC ${library_sources})
target_include_directories(ntrugen_static PUBLIC include .)

enable_testing()
foreach(directory cmd tests)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${directory}/CMakeLists.txt)
    add_subdirectory(${directory})
  endif()
endforeach()
