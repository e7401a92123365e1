traitmark_tests(LINK rounds SOURCES rounds_test.cpp)
