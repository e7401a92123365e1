traitmark_tests(PCH widgets_test LINK essay_map ui_charts ui_test_support
  SOURCES map_page_test.cpp)
