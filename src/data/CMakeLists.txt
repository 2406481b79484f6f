target_sources(wolfe_objects PRIVATE matrix.c problem.c scaler.c schema.c)
