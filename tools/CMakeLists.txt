file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${bench_sources})
target_link_libraries(bench PRIVATE puzzled_api)
add_dependencies(bench puzzled)
