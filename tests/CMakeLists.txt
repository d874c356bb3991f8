# DIR/test_X.c is the cmocka program DIR_X, and the folder's other C files are its fixtures.
# DIR/test_X.py is given the command's path.
pkg_check_modules(TEST_LIBS REQUIRED IMPORTED_TARGET cmocka)
# The system's own Python is the one that has the distribution's packages.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

# In every program, the command too, since some tests run it with an empty environment.
add_library(sanitizer_options OBJECT sanitizer.c)
target_sources(stellaire_library INTERFACE $<TARGET_OBJECTS:sanitizer_options>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" STELLAIRE_COMMAND="${PROJECT_BINARY_DIR}/stellaire")
target_link_libraries(test_support PUBLIC stellaire_library PkgConfig::HELPER_LIBS
  PkgConfig::TEST_LIBS m)

file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders CMakeLists.txt fuzz sanitizer.c support)
foreach(folder ${folders})
  file(GLOB fixtures CONFIGURE_DEPENDS ${folder}/*.c)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c ${folder}/test_*.py)
  list(REMOVE_ITEM fixtures ${programs} "")
  set(libraries test_support)
  if(fixtures)
    add_library(${folder}_fixtures STATIC ${fixtures})
    target_link_libraries(${folder}_fixtures PUBLIC test_support)
    set(libraries ${folder}_fixtures)
  endif()
  foreach(program ${programs})
    string(REGEX REPLACE ".*/test_(.*)\\.(c|py)$" "${folder}_\\1" name ${program})
    if(program MATCHES "\\.py$")
      add_test(NAME ${name} COMMAND ${PYTHON} -B ${program} ${PROJECT_BINARY_DIR}/stellaire)
    else()
      add_executable(${name} ${program})
      target_link_libraries(${name} PRIVATE ${libraries})
      add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES
      TIMEOUT 900 ENVIRONMENT "G_SLICE=always-malloc;G_DEBUG=fatal-criticals")
  endforeach()
endforeach()

target_link_libraries(mail_fixtures PUBLIC host_fixtures)
target_link_libraries(web_fixtures PUBLIC mail_fixtures)

add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  if(STELLAIRE_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, so that every build and the linters keep it sound.
    add_library(${name} OBJECT ${source})
  endif()
  add_dependencies(fuzzers ${name})
  target_link_libraries(${name} PRIVATE test_support $<TARGET_NAME_IF_EXISTS:empire_fixtures>
    $<TARGET_NAME_IF_EXISTS:quadrant_fixtures> $<TARGET_NAME_IF_EXISTS:web_fixtures>)
endforeach()
