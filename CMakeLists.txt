cmake_minimum_required(VERSION 4.4)
project(Traitmark VERSION 0.2.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Traitmark needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)

# The build tree has the installed layout, so a program finds its data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(TRAITMARK_DATA_DIR ${PROJECT_BINARY_DIR}/share/traitmark)

include(Dependencies)
include(Targets)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(recipes)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
