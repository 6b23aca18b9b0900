# A project of its own, which builds against an installed ntrugen.
cmake_minimum_required(VERSION 3.18)
project(keygen LANGUAGES C)

find_package(ntrugen 0.1 REQUIRED)
add_executable(keygen keygen.c)
target_link_libraries(keygen ntrugen::ntrugen)
