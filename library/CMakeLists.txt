add_library(puzzled_library SHARED puzzled.c)
target_link_libraries(puzzled_library PRIVATE puzzled_api)
set_target_properties(puzzled_library PROPERTIES OUTPUT_NAME puzzled VERSION ${PROJECT_VERSION}
                                                 SOVERSION 0)
