traitmark_tests(LINK statistics tsne SOURCES statistics_test.cpp)
traitmark_tests(LINK analysis SOURCES study_test.cpp)
add_dependencies(study_test traitmark)

add_executable(analysis_bench EXCLUDE_FROM_ALL analysis_bench.cpp)
target_link_libraries(analysis_bench PRIVATE formats scoring test_support tsne)
traitmark_use_header(analysis_bench core_test)
