# Each C file here is the program bench_NAME. A build without tests makes one only when asked for it.
if(NOT NTRUGEN_BUILD_TESTS)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} ntrugen_static)
endforeach()

if(NTRUGEN_BUILD_SHARED)
  add_executable(bench_keys_shared keys.c)
  target_link_libraries(bench_keys_shared ntrugen::shared)
endif()
