traitmark_library(hub PCH core
  SOURCES checksum.cpp download.cpp hub.cpp
  PUBLIC domain
  PRIVATE Qt6::Network)
