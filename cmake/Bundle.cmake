# Run as a script: writes to `output` the table of src/base/resource.h, for the files in `resources`.
set(source "#include \"base/resource.h\"\nconst Resource resources[] = {\n")
foreach(path ${resources})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND source "{\"${path}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${output} "${source}{0}};\n")
