traitmark_library(handback PCH core
  SOURCES filling.cpp grade.cpp gradebook.cpp matching.cpp points.cpp term.cpp
  PUBLIC formats store)
