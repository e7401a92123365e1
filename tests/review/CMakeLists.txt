traitmark_tests(LINK review SOURCES review_test.cpp)

traitmark_library(review_tricks PCH core SOURCES tricks.cpp PUBLIC formats review training)
foreach(program fit_topics review_bench)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE review_tricks)
  traitmark_use_header(${program} core)
endforeach()
