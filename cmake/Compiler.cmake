# The language, warnings and optimisation of every target.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# The shared library is made of the same objects as the programs, and shows only its own header.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_definitions(_GNU_SOURCE PUZZLED_VERSION="${PROJECT_VERSION}")
add_compile_options(
  -Wall -Wextra -Wpedantic -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -Wformat=2 -Wundef
  -Wno-missing-field-initializers # tables name only the members that differ from zero
  -ffp-contract=off               # every machine must give the same moves
  -fno-math-errno                 # so that a square root is one instruction
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-format-truncation) # messages cut users' text on purpose
endif()

if(PUZZLED_SANITIZE)
  add_compile_definitions(PUZZLED_SANITIZED)
  add_compile_options(-fsanitize=${PUZZLED_SANITIZE} -fno-sanitize-recover=all -O1 -g1
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PUZZLED_SANITIZE})
elseif(CMAKE_BUILD_TYPE STREQUAL "Release")
  # Small functions across files sit in every search's inner loop.
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  if(PUZZLED_TESTS AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-ffat-lto-objects) # so that each test program need not compile it all again
  endif()
endif()

# Makes a static library of every C file in the current folder and below, bar those after EXCEPT.
function(add_folder_library name)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "" EXCEPT)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  if(folder_EXCEPT)
    list(REMOVE_ITEM sources ${folder_EXCEPT})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()
