traitmark_library(review PCH core
  SOURCES copying.cpp duplicates.cpp language.cpp screening.cpp
  PUBLIC domain text)
