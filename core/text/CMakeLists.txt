add_library(text INTERFACE)
