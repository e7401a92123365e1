traitmark_tests(LINK handback SOURCES handback_test.cpp)
