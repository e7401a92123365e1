traitmark_tests(LINK workflow SOURCES review_queue_test.cpp)
