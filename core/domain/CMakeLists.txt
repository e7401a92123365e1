# What encoder/ and methods/ may use: no Qt.
traitmark_library(domain_base SOURCES parallel.cpp phrase.cpp scale.cpp PRIVATE OpenMP::OpenMP_CXX)

traitmark_library(domain PCH core
  SOURCES folders.cpp in_english.cpp rubric.cpp
  PUBLIC domain_base Qt6::Core)
