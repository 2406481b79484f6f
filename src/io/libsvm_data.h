/* Reading a problem from LIBSVM's data format, in one pass. */
#ifndef WOLFE_IO_LIBSVM_DATA_H
#define WOLFE_IO_LIBSVM_DATA_H

#include <wolfe/svm.h>

/* As wolfe_problem_read. */
wolfe_status wolfe_read_libsvm_data(const char *path, wolfe_problem **result);

#endif
