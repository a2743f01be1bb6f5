file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
add_library(puzzled_tools STATIC ${common_sources})
target_link_libraries(puzzled_tools PUBLIC puzzled_api)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${bench_sources})
target_link_libraries(bench PRIVATE puzzled_tools)
add_dependencies(bench puzzled)

add_executable(tune_freecell freecell/tune.c)
target_link_libraries(tune_freecell PRIVATE puzzled_tools)
