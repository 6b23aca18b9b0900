# Someone else's project, which takes ntrugen from the git URL in REPOSITORY or from the directory in CHECKOUT.
cmake_minimum_required(VERSION 3.18)
project(parent LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(ntrugen GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(ntrugen)
else()
  add_subdirectory(${CHECKOUT} ntrugen)
endif()
if(TARGET ntrugen OR CMAKE_BUILD_TYPE OR CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  message(FATAL_ERROR "ntrugen brought its command, or changed this project's settings")
endif()

add_executable(keygen ../../../examples/keygen.c)
target_link_libraries(keygen ntrugen::ntrugen)
add_executable(schemes schemes.c)
target_link_libraries(schemes ntrugen::ntrugen)
