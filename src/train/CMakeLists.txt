target_sources(wolfe_objects PRIVATE classes.c distinct.c monitor.c pair.c schedule.c train.c training_set.c)
