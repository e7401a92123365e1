traitmark_tests(LINK hub text SOURCES features_test.cpp prose_test.cpp tokenizer_test.cpp)
