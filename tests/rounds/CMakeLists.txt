traitmark_tests(LINK rounds SOURCES ratings_table_test.cpp rounds_test.cpp)
