traitmark_tests(PCH widgets_test LINK formats ui_charts ui_models ui_test_support
  SOURCES models_page_test.cpp)

add_executable(models_bench models_bench.cpp)
target_link_libraries(models_bench PRIVATE formats ui_test_support)
traitmark_use_header(models_bench widgets_test)
