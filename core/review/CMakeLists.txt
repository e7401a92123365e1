traitmark_library(review PCH core
  SOURCES copying.cpp duplicates.cpp explain.cpp language.cpp off_topic.cpp screening.cpp topic.cpp
  PUBLIC domain text)
