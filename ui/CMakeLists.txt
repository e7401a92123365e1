add_library(ui INTERFACE)
