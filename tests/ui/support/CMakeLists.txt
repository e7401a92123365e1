traitmark_library(ui_test_support PCH widgets_test
  SOURCES driver.cpp fixtures.cpp reach.cpp timing.cpp
  PUBLIC test_support ui)
