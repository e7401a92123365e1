traitmark_tests(LINK store SOURCES store_test.cpp)
