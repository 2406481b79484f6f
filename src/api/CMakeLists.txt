target_sources(wolfe_objects PRIVATE matrix.c model.c options.c predict.c problem.c train.c)
