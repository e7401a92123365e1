traitmark_tests(LINK text SOURCES prose_test.cpp)
