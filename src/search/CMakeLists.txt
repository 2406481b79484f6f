target_sources(wolfe_objects PRIVATE fold.c grid.c metrics.c schedule.c search.c validation.c)
