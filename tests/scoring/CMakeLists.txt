traitmark_tests(LINK formats hub scoring statistics
  SOURCES arabic_test.cpp class_scores_test.cpp scorer_test.cpp)
add_dependencies(arabic_test traitmark)
set_property(TEST scorer_test PROPERTY RESOURCE_LOCK hub)
