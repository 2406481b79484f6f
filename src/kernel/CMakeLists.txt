target_sources(wolfe_objects PRIVATE bounds.c external.c frame.c gram.c guests.c lattice.c points.c probe.c
  routes.c row.c scaling.c spectrum.c symmetry.c)
