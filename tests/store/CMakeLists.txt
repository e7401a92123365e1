traitmark_tests(LINK store SOURCES store_test.cpp)

add_executable(store_bench EXCLUDE_FROM_ALL store_bench.cpp)
target_link_libraries(store_bench PRIVATE store)
traitmark_use_header(store_bench core)
