target_sources(wolfe_objects PRIVATE audit.c block.c cholesky.c descent.c feasible.c newton.c run.c
  snapshot.c solver.c survey.c working_set.c)
