traitmark_tests(PCH widgets_test LINK formats ui_charts ui_test_support
  SOURCES language_test.cpp)
