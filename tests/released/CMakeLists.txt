traitmark_tests(LINK handback rounds test_hardship SOURCES released_test.cpp)
add_dependencies(released_test traitmark)
