add_library(hub INTERFACE)
