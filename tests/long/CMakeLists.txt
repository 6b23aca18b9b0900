# The programs of scripts/seed-promise and scripts/check/timing.
add_executable(many_keys many_keys.c margins.c)
add_executable(timing timing.c)
foreach(program many_keys timing)
  target_link_libraries(${program} PRIVATE ntrugen_static m)
endforeach()
