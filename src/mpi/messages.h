/* The library's transport, over an MPI communicator. */
#ifndef WOLFE_MPI_MESSAGES_H
#define WOLFE_MPI_MESSAGES_H

#include "base/transport.h"

#include <mpi.h>

/* It is not moved. */
typedef struct mpi_link {
    transport wire;
    MPI_Comm ranks;
    MPI_Request swap;
} mpi_link;

/* Returns NULL, or why the communicator cannot be used. This sends nothing. */
const char *wolfe_mpi_link_open(mpi_link *link, MPI_Comm ranks);

#endif
