target_sources(wolfe_objects PRIVATE bands.c calibration.c classes.c crew.c dealer.c distinct.c draft.c
  dual.c folds.c formulation.c hint.c hulls.c ledger.c machines.c monitor.c pairs.c platt.c records.c task.c
  train.c training_set.c warm_start.c witness.c)
