traitmark_tests(LINK workflow SOURCES review_queue_test.cpp)
traitmark_tests(LINK formats test_hardship workflow SOURCES commands_test.cpp nothing_lost_test.cpp)
add_dependencies(commands_test traitmark)
add_dependencies(nothing_lost_test traitmark)
