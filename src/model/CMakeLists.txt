target_sources(wolfe_objects PRIVATE arrays.c evaluate.c linear.c model.c predict.c predictor.c
  probability.c vote.c)
