# What every target of ours has in common: warnings, include roots and a precompiled header.

add_library(traitmark_options INTERFACE)
target_include_directories(traitmark_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(traitmark_options INTERFACE QT_NO_KEYWORDS)
target_compile_options(traitmark_options INTERFACE
  "$<IF:$<CXX_COMPILER_ID:MSVC>,/W4;/utf-8;/bigobj,-Wall;-Wextra>"
  $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
  $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-missing-field-initializers>)
if(WIN32)
  target_compile_definitions(traitmark_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

# Defines a precompiled header, for targets to name as their PCH.
function(traitmark_header name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LINK")
  file(CONFIGURE OUTPUT pch/${name}.cpp CONTENT "")
  add_library(pch_${name} OBJECT ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
  target_link_libraries(pch_${name} PUBLIC traitmark_options ${ARG_LINK})
  target_precompile_headers(pch_${name} PRIVATE <algorithm> <filesystem> <functional> <map>
    <memory> <numeric> <optional> <random> <ranges> <span> <thread> <vector> ${ARG_HEADERS})
  # Widgets and tests spend their time in Qt and in the core; optimising them only slows the build.
  if(name MATCHES "widgets|test" AND NOT MSVC)
    target_compile_options(pch_${name} PRIVATE -Og)
  endif()
endfunction()

traitmark_header(core HEADERS <QtCore> LINK Qt6::Core)
traitmark_header(torch HEADERS <torch/types.h> <torch/autograd.h> <nlohmann/json.hpp> LINK torch)
# Programs can share the header with libraries only if both are compiled alike, as Qt sees to.
target_compile_options(pch_torch PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
traitmark_header(widgets HEADERS <QtWidgets> LINK Qt6::Widgets)
traitmark_header(core_test HEADERS <QtCore> <QTest> LINK Qt6::Test)
traitmark_header(widgets_test HEADERS <QtWidgets> <QTest> LINK Qt6::Widgets Qt6::Test)

function(traitmark_use_header target pch)
  target_link_libraries(${target} PRIVATE traitmark_options)
  if(pch)
    target_link_libraries(${target} PRIVATE $<TARGET_PROPERTY:pch_${pch},LINK_LIBRARIES>)
    target_precompile_headers(${target} REUSE_FROM pch_${pch})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:pch_${pch},COMPILE_OPTIONS>)
  endif()
endfunction()

# traitmark_library(NAME [PCH core|torch|widgets] SOURCES ... [PUBLIC ...] [PRIVATE ...])
function(traitmark_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" PCH "SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${ARG_SOURCES})
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  traitmark_use_header(${name} "${ARG_PCH}")
endfunction()

# traitmark_tests(LINK ... SOURCES a_test.cpp ... [PCH core_test|widgets_test|torch])
# Makes one Qt Test program, and one CTest test, of each source.
function(traitmark_tests)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "" PCH "SOURCES;LINK")
  if(NOT ARG_PCH)
    set(ARG_PCH core_test)
  endif()
  foreach(source ${ARG_SOURCES})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc TARGET ${name})
    set_property(SOURCE ${source} PROPERTY OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${ARG_LINK})
    traitmark_use_header(${name} ${ARG_PCH})
    add_test(NAME ${name} COMMAND ${name})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}_home)
    set_property(TEST ${name} PROPERTY ENVIRONMENT
      QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
  endforeach()
endfunction()
