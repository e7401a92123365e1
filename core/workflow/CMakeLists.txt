traitmark_library(workflow PCH core
  SOURCES exporting.cpp importing.cpp known_essays.cpp scoring.cpp
  PUBLIC scoring store
  PRIVATE formats)
