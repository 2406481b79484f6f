target_sources(wolfe_objects PRIVATE coordinate.c hessian.c linear.c primal.c round.c run.c)
