target_sources(wolfe_objects PRIVATE fold.c grid.c metrics.c search.c validation.c)
