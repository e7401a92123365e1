add_subdirectory(support)
add_subdirectory(handback)
add_subdirectory(rounds)
add_subdirectory(agreement)
add_subdirectory(map)
add_subdirectory(language)
add_subdirectory(models)

traitmark_tests(PCH widgets_test LINK ui_shared SOURCES job_test.cpp)
traitmark_tests(PCH widgets_test LINK formats ui_marking ui_test_support
  SOURCES first_scores_test.cpp marking_test.cpp project_upkeep_test.cpp rubric_editing_test.cpp
          whole_window_test.cpp)
add_dependencies(first_scores_test traitmark)

add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE formats ui_test_support)
traitmark_use_header(screenshots widgets_test)

traitmark_library(bench_class PCH core SOURCES bench_class.cpp PUBLIC formats store test_support)
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE bench_class ui_test_support)
traitmark_use_header(window_bench widgets_test)
add_executable(command_bench command_bench.cpp)
target_link_libraries(command_bench PRIVATE bench_class)
traitmark_use_header(command_bench core)
add_dependencies(command_bench traitmark)
