# A file that ends in _main.c is a program. The others, but for the benchmark's, are one library.
file(GLOB shared_sources CONFIGURE_DEPENDS common/*.c einstein/*.c)
list(FILTER shared_sources EXCLUDE REGEX "_main\\.c$")
add_library(puzzled_tools STATIC ${shared_sources})
target_link_libraries(puzzled_tools PUBLIC puzzled_api)

function(add_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE puzzled_tools)
endfunction()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_tool(bench ${bench_sources})
add_dependencies(bench puzzled)

add_tool(tune_freecell freecell/tune_main.c)
add_tool(train_einstein einstein/train_main.c)
add_tool(book_einstein einstein/book_main.c)
add_tool(match_einstein einstein/match_main.c)
