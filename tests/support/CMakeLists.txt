traitmark_library(test_support PCH core_test SOURCES support.cpp PUBLIC domain Qt6::Test)
traitmark_library(test_hardship PCH core_test SOURCES hardship.cpp PUBLIC Qt6::Test)
set_property(SOURCE support.cpp PROPERTY
  COMPILE_DEFINITIONS TRAITMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
