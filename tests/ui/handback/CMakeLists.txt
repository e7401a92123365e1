traitmark_tests(PCH widgets_test LINK ui_test_support ui_handback SOURCES handing_back_test.cpp)
