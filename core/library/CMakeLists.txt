traitmark_library(library PCH core
  SOURCES checkpoint.cpp comparison.cpp library.cpp project_models.cpp
  PUBLIC domain methods
  PRIVATE formats store)
