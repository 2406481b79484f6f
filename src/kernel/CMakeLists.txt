target_sources(wolfe_objects PRIVATE frame.c gram.c points.c)
