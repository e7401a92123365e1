traitmark_library(scoring PCH core SOURCES scorer.cpp PUBLIC domain)
