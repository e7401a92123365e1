traitmark_tests(LINK formats library store training workflow SOURCES training_commands_test.cpp)
add_dependencies(training_commands_test traitmark)
