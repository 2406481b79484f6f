target_sources(wolfe_objects PRIVATE external.c frame.c gram.c points.c scaling.c symmetry.c)
