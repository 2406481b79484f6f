# Sets wolfe_header_version from svm.h, the one place where the version is written.
set(wolfe_header "${CMAKE_CURRENT_LIST_DIR}/../include/wolfe/svm.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${wolfe_header}")
file(STRINGS "${wolfe_header}" wolfe_header_version
     REGEX "^#define WOLFE_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM wolfe_header_version REPLACE "^.* " "")
list(JOIN wolfe_header_version "." wolfe_header_version)
