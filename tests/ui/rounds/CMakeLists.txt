traitmark_tests(PCH widgets_test LINK ui_rounds ui_test_support SOURCES rounds_page_test.cpp)
