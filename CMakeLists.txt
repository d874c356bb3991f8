cmake_minimum_required(VERSION 3.22)
project(stellaire VERSION 2.0.0 LANGUAGES C DESCRIPTION "Play-by-email game host")

option(BUILD_TESTING "Build the tests and the benchmarks" OFF)
option(STELLAIRE_LTO "Optimise release builds across files" ON)
option(STELLAIRE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${STELLAIRE_LTO})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# GLib then warns of calls that 2.74 lacks, and not of those that later versions deprecate.
add_compile_definitions(_GNU_SOURCE
  GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74 GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes
  -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings -Wno-overlength-strings)
if(STELLAIRE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBS REQUIRED IMPORTED_TARGET
  glib-2.0>=2.74 libsodium jansson libzstd sqlite3>=3.37 yaml-0.1)
# Slow to load, so only the helper links them: see src/cli/commands.h.
pkg_check_modules(HELPER_LIBS REQUIRED IMPORTED_TARGET
  gmime-3.0 gumbo libcurl libmicrohttpd>=0.9.75 md4c-html)
# Debian's libetpan.pc passes on the flags of Debian's own build, one of which turns PIE off.
find_library(ETPAN etpan REQUIRED)
target_link_libraries(PkgConfig::HELPER_LIBS INTERFACE ${ETPAN})

include(GNUInstallDirs)
include(cmake/Generated.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/main[^/]*$")
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")

add_library(stellaire_library STATIC ${library_sources} ${generated_sources})
set_target_properties(stellaire_library PROPERTIES OUTPUT_NAME stellaire)
target_include_directories(stellaire_library PUBLIC include src ${generated_dir})
target_include_directories(stellaire_library SYSTEM PUBLIC ${HELPER_LIBS_INCLUDE_DIRS})
target_link_libraries(stellaire_library PUBLIC PkgConfig::LIBS)

add_library(stellaire_commands STATIC ${cli_sources})
target_link_libraries(stellaire_commands PUBLIC stellaire_library)

add_executable(stellaire-helper src/cli/main_helper.c)
target_compile_definitions(stellaire-helper PRIVATE STELLAIRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(stellaire-helper PRIVATE stellaire_commands PkgConfig::HELPER_LIBS)

set(helper_folder ${CMAKE_INSTALL_LIBEXECDIR}/stellaire)
file(RELATIVE_PATH helper_from_bin ${CMAKE_INSTALL_FULL_BINDIR}
  ${CMAKE_INSTALL_FULL_LIBEXECDIR}/stellaire)
add_executable(stellaire src/cli/main.c)
target_compile_definitions(stellaire PRIVATE HELPER_FOLDER="${helper_from_bin}")
target_link_libraries(stellaire PRIVATE stellaire_commands)
add_dependencies(stellaire stellaire-helper)

include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

# bench/X.c and bench/X/*.c make the program bench_X, which is built with the tests or on demand.
file(GLOB_RECURSE benchmarks CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/bench bench/*.c)
list(TRANSFORM benchmarks REPLACE "[/.].*" "")
list(REMOVE_DUPLICATES benchmarks)
foreach(name ${benchmarks})
  file(GLOB sources CONFIGURE_DEPENDS bench/${name}.c bench/${name}/*.c)
  add_executable(bench_${name} ${sources})
  set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${BUILD_TESTING}>>)
  target_link_libraries(bench_${name} PRIVATE stellaire_library m)
endforeach()
