traitmark_tests(LINK formats SOURCES document_test.cpp inputs_test.cpp table_test.cpp)
