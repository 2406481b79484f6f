target_sources(wolfe_objects PRIVATE joining.c matrix.c problem.c scaler.c schema.c shard.c)
