target_sources(wolfe_objects PRIVATE bounds.c external.c frame.c gram.c points.c row.c
  scaling.c symmetry.c)
