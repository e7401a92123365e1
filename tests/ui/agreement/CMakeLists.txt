traitmark_tests(PCH widgets_test LINK ui_evidence ui_charts ui_test_support
  SOURCES agreement_page_test.cpp)
