traitmark_library(hub PCH core
  SOURCES checksum.cpp download.cpp hub.cpp offline.cpp places.cpp
  PUBLIC domain
  PRIVATE Qt6::Network)
