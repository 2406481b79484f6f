target_sources(wolfe_objects PRIVATE blas.c)
