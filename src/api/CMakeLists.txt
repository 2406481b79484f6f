target_sources(wolfe_objects PRIVATE arrays.c certificate.c context.c files.c geometry.c matrix.c
  model.c options.c pieces.c plot.c predict.c problem.c qp.c reader.c schema.c search.c team_calls.c
  train.c validation.c)
