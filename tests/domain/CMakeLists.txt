traitmark_tests(LINK domain SOURCES scale_test.cpp)
