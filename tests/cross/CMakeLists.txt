if(NOT hosted OR CMAKE_CROSSCOMPILING_EMULATOR STREQUAL qemu-aarch64)
  add_subdirectory(bare)
endif()

# scripts/check/instructions shows with this that it can fail, on every target.
add_library(planted_instructions OBJECT ../leaks/planted_instructions.c)
