add_library(encoder INTERFACE)
