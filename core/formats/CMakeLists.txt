add_library(formats INTERFACE)
