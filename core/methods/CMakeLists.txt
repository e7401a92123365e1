add_library(methods INTERFACE)
