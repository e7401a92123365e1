traitmark_tests(LINK methods SOURCES model_test.cpp)
