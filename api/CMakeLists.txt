require_library(JANSSON "jansson>=2.11" libjansson-dev)
require_library(UTF8PROC libutf8proc libutf8proc-dev)

add_folder_library(puzzled_api)
target_link_libraries(puzzled_api PUBLIC puzzled_core PkgConfig::JANSSON PRIVATE PkgConfig::UTF8PROC)
