target_sources(wolfe_objects PRIVATE files.c matrix.c model.c options.c plot.c predict.c problem.c train.c)
