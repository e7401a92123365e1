add_library(store INTERFACE)
