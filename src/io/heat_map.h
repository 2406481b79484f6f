/* Drawing a search's scores as SVG. */
#ifndef WOLFE_IO_HEAT_MAP_H
#define WOLFE_IO_HEAT_MAP_H

#include <wolfe/svm.h>

wolfe_status wolfe_write_heat_map(const wolfe_search *search, const char *path);

#endif
