target_sources(wolfe_objects PRIVATE descent.c run.c solver.c survey.c working_set.c)
