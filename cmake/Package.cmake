# What `cmake --install` and the Debian package hold.
set(manpage ${PROJECT_BINARY_DIR}/stellaire.1.gz)
set(manpage_template ${PROJECT_SOURCE_DIR}/packaging/stellaire.1.in)
add_custom_command(TARGET stellaire-helper POST_BUILD BYPRODUCTS ${manpage}
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/manpage.sh $<TARGET_FILE:stellaire-helper>
    ${manpage_template} ${manpage})
set_property(TARGET stellaire-helper APPEND PROPERTY LINK_DEPENDS ${manpage_template})

set(maintainer "The stellaire maintainers <maintainers@stellaire.invalid>")
# Debian wants a changelog in a form of its own.
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(packaging/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)

install(TARGETS stellaire)
install(TARGETS stellaire-helper DESTINATION ${helper_folder})
install(FILES ${manpage} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash RENAME stellaire
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# With the layout of the repository, so that the pages' links hold.
install(FILES README.md CHANGELOG.md packaging/copyright ${PROJECT_BINARY_DIR}/changelog.gz TYPE DOC)
install(DIRECTORY docs schema packaging/examples TYPE DOC)
install(DIRECTORY data/empire data/quadrant DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "host for strategy games played by email")
set(CPACK_PACKAGE_DESCRIPTION
  "Runs games of Empire Stellaire II and Quadrant from one mailbox and one line
of crontab. It answers the players' orders, runs each turn when it is due and
mails the reports. Computer players fill the empty seats.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION mail)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see these: STRICT tables use no new symbol, and the others are data.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.37), ca-certificates, tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cron | systemd, sqlite3, xdg-utils")
include(CPack)
