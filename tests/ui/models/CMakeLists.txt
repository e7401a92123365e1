traitmark_tests(PCH widgets_test LINK formats ui_charts ui_models ui_test_support
  SOURCES models_page_test.cpp)
