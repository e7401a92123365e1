traitmark_tests(LINK formats hub scoring statistics SOURCES class_scores_test.cpp scorer_test.cpp)
set_property(TEST scorer_test PROPERTY RESOURCE_LOCK hub)
