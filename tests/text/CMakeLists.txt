traitmark_tests(LINK text SOURCES features_test.cpp prose_test.cpp)
