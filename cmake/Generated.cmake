# Compiles the catalogs, the data files, the schema, the manuals and the table of duels into C: sets
# generated_sources.
set(generated_dir ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated_dir}/catalogs)

add_executable(compile_catalog tools/compile_catalog.c)
foreach(module base/catalog base/digits base/error base/fixed base/language
    base/text base/yaml_limits base/yaml_node base/yaml_reader render/text_layout)
  target_sources(compile_catalog PRIVATE src/${module}.c)
endforeach()
target_include_directories(compile_catalog PRIVATE src)
target_link_libraries(compile_catalog PRIVATE PkgConfig::LIBS)

file(GLOB catalogs CONFIGURE_DEPENDS data/catalogs/*.en.yaml)
foreach(catalog ${catalogs})
  cmake_path(GET catalog STEM name)
  file(GLOB translations CONFIGURE_DEPENDS data/catalogs/${name}.*.yaml)
  set(outputs ${generated_dir}/catalogs/${name}.h ${generated_dir}/catalogs/${name}.c)
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND compile_catalog ${PROJECT_SOURCE_DIR}/data/catalogs ${generated_dir}/catalogs ${name}
    DEPENDS compile_catalog ${translations})
  list(APPEND generated_sources ${outputs})
endforeach()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  data/* schema/*.sql docs/manual.*.md)
list(FILTER resources EXCLUDE REGEX "^data/catalogs/")
add_custom_command(
  OUTPUT ${generated_dir}/bundle.c
  COMMAND ${CMAKE_COMMAND} "-Dresources=${resources}" -Doutput=${generated_dir}/bundle.c
    -P cmake/Bundle.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS cmake/Bundle.cmake ${resources}
  VERBATIM)
list(APPEND generated_sources ${generated_dir}/bundle.c)

add_executable(tabulate_duels tools/tabulate_duels.c src/empire/forecast/duel.c)
target_include_directories(tabulate_duels PRIVATE src)
target_link_libraries(tabulate_duels PRIVATE PkgConfig::LIBS)
add_custom_command(
  OUTPUT ${generated_dir}/duels.c
  COMMAND tabulate_duels ${generated_dir}/duels.c
  DEPENDS tabulate_duels)
list(APPEND generated_sources ${generated_dir}/duels.c)
