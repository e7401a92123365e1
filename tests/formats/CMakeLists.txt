traitmark_tests(LINK formats SOURCES table_test.cpp)
