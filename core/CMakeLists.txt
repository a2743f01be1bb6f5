add_folder_library(puzzled_core)
target_link_libraries(puzzled_core PUBLIC Threads::Threads m)
