/* What a fitted machine needs in order to give probabilities. */
#ifndef WOLFE_TRAIN_CALIBRATION_H
#define WOLFE_TRAIN_CALIBRATION_H

#include "train/task.h"

/* Sets a classifier's sigmoid in `calibrated`, or the model's Laplace scale or density marks. The
 * task is left with the fit that it came with. A fold that stops short raises `outcome` to its own.
 */
wolfe_status wolfe_calibrate(machine_task *task, const wolfe_options *options,
                             solver_settings settings, machine *calibrated, wolfe_model *model,
                             wolfe_status *outcome);

#endif
