/* Wolfe: support vector machines, solved through the Wolfe dual. This header is the reference.
 *
 * Wrap data in a matrix, pair it with labels in a problem, train a model, predict:
 *
 *     wolfe_matrix_dense -> wolfe_problem_create -> wolfe_train -> wolfe_predict
 *
 * Conventions
 *   - A function that can fail returns a wolfe_status, and wolfe_last_error() then says why.
 *   - A function that makes a handle stores it through its last argument, or NULL on an error.
 *     Each _free function accepts NULL. A getter given NULL returns 0, NULL or NaN.
 *   - Results go to the caller's buffer. `capacity` counts elements; too few is an error.
 *   - NULL options mean the defaults.
 *   - Rows, columns, classes and machines are counted from 0.
 *   - Any number of threads may use one handle at once through const pointers.
 *   - The library never prints, exits or installs a signal handler, and ignores the locale.
 */
#ifndef WOLFE_SVM_H
#define WOLFE_SVM_H

#include <stddef.h>
#include <stdint.h>

#define WOLFE_VERSION_MAJOR 1
#define WOLFE_VERSION_MINOR 0
#define WOLFE_VERSION_PATCH 0

#if defined(__GNUC__)
#define WOLFE_API __attribute__((visibility("default")))
#else
#define WOLFE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wolfe_matrix wolfe_matrix;   /* rows of features, dense or sparse */
typedef struct wolfe_problem wolfe_problem; /* a matrix and its labels */
typedef struct wolfe_options wolfe_options; /* hyperparameters, limits and resources */
typedef struct wolfe_model wolfe_model;     /* a trained model, immutable and self-contained */

/* ---- Status and version ---------------------------------------------------------------------- */

/* Negative: an error, and no result. Positive: training stopped short of its tolerance, and the
 * result is usable but not optimal. */
typedef enum wolfe_status {
    WOLFE_OK = 0,

    WOLFE_STALLED = 1, /* double precision allows no further progress */
    WOLFE_ITERATION_LIMIT = 2,
    WOLFE_TIME_LIMIT = 3,
    WOLFE_CANCELLED = 4,

    WOLFE_ERROR_ARGUMENT = -1, /* a null, malformed or out-of-range argument */
    WOLFE_ERROR_MEMORY = -2,
    WOLFE_ERROR_IO = -3,            /* the system could not read or write a file */
    WOLFE_ERROR_FORMAT = -4,        /* a data file or a model is malformed */
    WOLFE_ERROR_DATA = -5,          /* well-formed data that cannot be used: one class, a NaN */
    WOLFE_ERROR_OVERFLOW = -6,      /* a kernel value or a result exceeds double precision */
    WOLFE_ERROR_UNSUPPORTED = -7,   /* past a stated limit, or not expressible in the format */
    WOLFE_ERROR_NOT_SEPARABLE = -8, /* a hard margin was asked for, and there is none */
    WOLFE_ERROR_CALLBACK = -9       /* the kernel callback failed */
} wolfe_status;

/* A fixed short phrase for a status, such as "out of memory". */
WOLFE_API const char *wolfe_status_string(wolfe_status status);

/* What was wrong, and where, in this thread's latest call that did not return WOLFE_OK. Valid until
 * this thread next calls the library. */
WOLFE_API const char *wolfe_last_error(void);

/* The linked library's version, "MAJOR.MINOR.PATCH". */
WOLFE_API const char *wolfe_version_string(void);

/* The vector code in use: "avx512", "avx2" or "baseline". It is the widest that the processor has;
 * the environment variable WOLFE_ISA can name a narrower one. */
WOLFE_API const char *wolfe_instruction_set(void);

/* The loaded OpenBLAS's description of itself: version, build options and core name. */
WOLFE_API const char *wolfe_blas_string(void);

/* ---- Memory ---------------------------------------------------------------------------------- */

/* These work as malloc, realloc and free do, and are called from SEVERAL THREADS at once. No size
 * is 0, no `memory` is NULL, and any alignment will do. A NULL result ends the call that needed it
 * with WOLFE_ERROR_MEMORY. */
typedef void *(*wolfe_allocate_callback)(size_t bytes, void *user);
typedef void *(*wolfe_resize_callback)(void *memory, size_t bytes, void *user);
typedef void (*wolfe_release_callback)(void *memory, void *user);

/* Sends all of Wolfe's own allocations, in the whole process, to these; three NULLs restore malloc.
 * It is an error while any handle exists, and no other thread may be in the library.
 *
 * It does not cover what other libraries take for themselves: OpenMP's threads, OpenBLAS's buffers,
 * zlib's and iconv's state for an open file, and the C library's scratch space, as in qsort. */
WOLFE_API wolfe_status wolfe_set_allocator(wolfe_allocate_callback allocate,
                                           wolfe_resize_callback resize,
                                           wolfe_release_callback release, void *user);

/* ---- Matrices -------------------------------------------------------------------------------- */

/* A matrix BORROWS the caller's arrays, which must outlive it and any problem made from it. It has
 * at most 2^31 - 1 rows and as many columns. Training and prediction refuse NaN and infinity. */

typedef enum wolfe_scalar { WOLFE_DOUBLE = 0, WOLFE_FLOAT = 1 } wolfe_scalar;

/* Doubles, row after row: entry (i, j) is values[i * columns + j]. */
WOLFE_API wolfe_status wolfe_matrix_dense(const double *values, int64_t rows, int64_t columns,
                                          wolfe_matrix **matrix);

/* Any dense layout: entry (i, j) is values[i * row_stride + j * column_stride]. */
WOLFE_API wolfe_status wolfe_matrix_strided(const void *values, wolfe_scalar scalar, int64_t rows,
                                            int64_t columns, int64_t row_stride,
                                            int64_t column_stride, wolfe_matrix **matrix);

/* Compressed sparse rows: row i has values[k] in column indices[k] for offsets[i] <= k <
 * offsets[i + 1]. Indices rise strictly within a row. */
WOLFE_API wolfe_status wolfe_matrix_csr(const void *values, wolfe_scalar scalar,
                                        const int32_t *indices, const int64_t *offsets,
                                        int64_t rows, int64_t columns, wolfe_matrix **matrix);

WOLFE_API void wolfe_matrix_free(wolfe_matrix *matrix);
WOLFE_API int64_t wolfe_matrix_rows(const wolfe_matrix *matrix);
WOLFE_API int64_t wolfe_matrix_columns(const wolfe_matrix *matrix);

/* Copies one row, zeros included: wolfe_matrix_columns() values. */
WOLFE_API wolfe_status wolfe_matrix_get_row(const wolfe_matrix *matrix, int64_t row, double *values,
                                            int64_t capacity);

/* ---- Problems -------------------------------------------------------------------------------- */

/* Pairs a matrix with one label per row: any finite numbers, or NULL for none. The labels and the
 * matrix handle are copied; the matrix's arrays stay borrowed. */
WOLFE_API wolfe_status wolfe_problem_create(const wolfe_matrix *matrix, const double *labels,
                                            wolfe_problem **problem);

/* Reads a whole data file, as a wolfe_reader with no settings does. The problem owns its data. */
WOLFE_API wolfe_status wolfe_problem_read(const char *path, wolfe_problem **problem);

WOLFE_API void wolfe_problem_free(wolfe_problem *problem);

/* Both belong to the problem. The labels are NULL if it has none. */
WOLFE_API const wolfe_matrix *wolfe_problem_matrix(const wolfe_problem *problem);
WOLFE_API const double *wolfe_problem_labels(const wolfe_problem *problem);

/* Gives each row a weight, finite and 0 or more; NULL takes them away. They are copied. A weight of
 * 2 is the same as having the row twice, and 0 as not having it, except that rows keep their
 * numbers, and that a row goes into one fold whole. */
WOLFE_API wolfe_status wolfe_problem_set_weights(wolfe_problem *problem, const double *weights);

/* Gives each row its fold for cross-validation and search, counted from 0, or -1 for a row that is
 * never held out; NULL takes them away. They are copied. */
WOLFE_API wolfe_status wolfe_problem_set_folds(wolfe_problem *problem, const int32_t *folds);

/* Reads exactly `count` finite numbers, such as weights, folds or alphas: one a line, or a Matrix
 * Market array of one row or column. */
WOLFE_API wolfe_status wolfe_numbers_read(const char *path, double *numbers, int64_t count);

/* ---- Data files ------------------------------------------------------------------------------ */

/* A reader takes LIBSVM text or a table (CSV or TSV), plain or gzipped; "-" is standard input. The
 * manual's page on formats has the rules.
 *
 * LIBSVM text is `label index:value ...`. Column 0 is index 1, or index 0 in a file that uses it. A
 * model remembers which, and matches another file's features to its own by the indices as written.
 *
 * A table's columns become features as a schema says. It is fitted to the training file and kept in
 * the model, and the columns of other files are matched to it by name. */
typedef struct wolfe_reader wolfe_reader;
typedef struct wolfe_schema wolfe_schema;

WOLFE_API wolfe_status wolfe_reader_create(wolfe_reader **reader);
WOLFE_API void wolfe_reader_free(wolfe_reader *reader);

/* A change closes any open file. Messages name these as the program does, with two dashes. A column
 * is given by its name or its number, counted from 1; those in a list are joined by commas, and add
 * to earlier ones.
 *
 *     "data-format"    auto, libsvm or table
 *     "encoding"       a name that iconv knows; by default the text is UTF-8
 *     "separator"      auto, comma, semicolon or tab
 *     "decimal"        auto, point or comma
 *     "header"         auto, yes or no
 *     "skip-lines"     how many lines come before the table; by default title rows are found
 *     "target"         the labels' column, or none; by default the last that is not otherwise used
 *     "weight-column"  the column of the rows' weights
 *     "ignore"         a list of columns to leave out
 *     "categorical"    a list of columns to take as text, whatever they hold
 *     "missing"        a list of words that mean a missing cell, in place of NA, ? and the like
 *     "impute"         on or off: fill missing cells with the mean, or the commonest category */
WOLFE_API wolfe_status wolfe_reader_set(wolfe_reader *reader, const char *name, const char *value);

/* The list above, for building a command line: NULL past its end. The choices are joined by '|', or
 * NULL. */
WOLFE_API const char *wolfe_reader_setting_name(int number);
WOLFE_API const char *wolfe_reader_setting_choices(int number);
WOLFE_API const char *wolfe_reader_setting_help(int number);

/* Starts on a file, and closes any earlier one. With a model, which is BORROWED until then, the
 * rows are made for it: a table may have its columns in any order, and others too. */
WOLFE_API wolfe_status wolfe_reader_open(wolfe_reader *reader, const char *path,
                                         const wolfe_model *model);

/* Reads the next rows, in order, into a problem that owns them; at the end it stores NULL. A file
 * with no rows is an error. If `most_rows` is 0 it reads all that are left. Otherwise it may stop
 * sooner, to keep the memory small, and a table needs a model.
 *
 * For a model, a row with an empty target has the label NaN, and one with a class name that
 * training did not see has -1. */
WOLFE_API wolfe_status wolfe_reader_next(wolfe_reader *reader, int64_t most_rows,
                                         wolfe_problem **problem);

/* What the open file proved to have for "data-format", "separator", "decimal" or "header"; NULL for
 * anything else, or one that does not apply. */
WOLFE_API const char *wolfe_reader_found(const wolfe_reader *reader, const char *name);

/* Sentences for the user on the rows read so far: title rows skipped, cells filled, categories that
 * training did not see, a column that looks like row numbers. NULL past the last. Each is valid
 * until the next call on this reader. */
WOLFE_API const char *wolfe_reader_note(wolfe_reader *reader, int64_t number);

/* NULL unless the data came from a table. It belongs to the problem or the model. */
WOLFE_API const wolfe_schema *wolfe_problem_schema(const wolfe_problem *problem);
WOLFE_API const wolfe_schema *wolfe_model_schema(const wolfe_model *model);

/* The name of the labels' column, or NULL for none. An unnamed column is called "column N". */
WOLFE_API const char *wolfe_schema_target(const wolfe_schema *schema);

/* Class names are sorted by code point, and their labels are 0, 1, 2 ... These give NULL and NaN
 * for any other, and where the labels are numbers. */
WOLFE_API const char *wolfe_schema_class_name(const wolfe_schema *schema, double label);
WOLFE_API double wolfe_schema_class_label(const wolfe_schema *schema, const char *name);

/* A numeric column is one feature, and a text column one for each category, which is 1 or 0. These
 * give a feature's column name, and its category or NULL. */
WOLFE_API int64_t wolfe_schema_feature_count(const wolfe_schema *schema);
WOLFE_API const char *wolfe_schema_feature_column(const wolfe_schema *schema, int64_t feature);
WOLFE_API const char *wolfe_schema_feature_category(const wolfe_schema *schema, int64_t feature);

/* The feature's value where its cell is missing, or NaN if that is an error. */
WOLFE_API double wolfe_schema_feature_fill(const wolfe_schema *schema, int64_t feature);

/* ---- Options --------------------------------------------------------------------------------- */

typedef enum wolfe_formulation {
    WOLFE_C_SVC = 0,     /* minimise |w|^2 / 2 + C sum(slack), with b unregularised */
    WOLFE_NU_SVC = 1,    /* the same machines, chosen by nu in place of C */
    WOLFE_ONE_CLASS = 2, /* the region that holds all but a share nu of the rows; needs no labels */
    WOLFE_EPSILON_SVR = 3, /* regression that ignores errors up to epsilon */
    WOLFE_NU_SVR = 4       /* regression that finds epsilon from nu */
} wolfe_formulation;

typedef enum wolfe_kernel {
    WOLFE_LINEAR = 0,      /* x.y */
    WOLFE_POLYNOMIAL = 1,  /* (gamma x.y + coef0)^degree */
    WOLFE_RBF = 2,         /* exp(-gamma |x - y|^2) */
    WOLFE_SIGMOID = 3,     /* tanh(gamma x.y + coef0) */
    WOLFE_PRECOMPUTED = 4, /* the matrix holds kernel values: see "External kernels" */
    WOLFE_CALLBACK = 5     /* see wolfe_kernel_callback */
} wolfe_kernel;

/* How each feature is mapped before the kernel sees it: see "Scaling". */
typedef enum wolfe_scale {
    WOLFE_SCALE_NONE = 0,
    WOLFE_SCALE_STANDARD = 1, /* (x - mean) / standard deviation; categories stay 0 or 1 */
    WOLFE_SCALE_MINMAX = 2,   /* the least value to -1, and the greatest to 1 */
    WOLFE_SCALE_MAXABS = 3,   /* x / the greatest |x| */
    /* Maxabs if under 35% of the values are non-zero and none is a category, otherwise standard;
     * none for a precomputed or callback kernel. The model holds the one that was chosen. */
    WOLFE_SCALE_AUTO = 4
} wolfe_scale;

/* The two conventions for the soft margin's penalty. */
typedef enum wolfe_slack {
    WOLFE_SLACK_SUM = 0, /* C sum(slack), so that alpha <= C */
    WOLFE_SLACK_MEAN = 1 /* (C / n) sum(slack) over a machine's n rows, so that alpha <= C / n */
} wolfe_slack;

typedef enum wolfe_multiclass {
    WOLFE_ONE_VS_ONE = 0, /* a machine for each pair of classes; the most votes win */
    WOLFE_ONE_VS_REST = 1 /* a machine for each of three or more classes; the largest f(x) wins */
} wolfe_multiclass;

/* What cross-validation measures, over all held-out rows and by their weights. */
typedef enum wolfe_metric {
    WOLFE_METRIC_AUTO = 0, /* accuracy or, for regression, the mean squared error */
    WOLFE_ACCURACY = 1,
    WOLFE_BALANCED_ACCURACY = 2, /* the mean of the classes' recalls */
    WOLFE_F1 = 3, /* of the larger label; with more than two classes, the mean over them */
    WOLFE_ROC_AUC =
        4, /* of the class scores; with more than two, the mean of each against the rest */
    WOLFE_LOG_LOSS = 5, /* needs probabilities */
    WOLFE_MSE = 6,
    WOLFE_MAE = 7,
    WOLFE_R2 = 8
} wolfe_metric;

/* Each key, with its name, type and default. A hyperparameter that the formulation or the kernel
 * does not use is accepted. */
typedef enum wolfe_option {
    /* "formulation", a wolfe_formulation: WOLFE_C_SVC. */
    WOLFE_OPTION_FORMULATION = 1,
    /* "kernel", a wolfe_kernel: WOLFE_RBF. */
    WOLFE_OPTION_KERNEL = 2,
    /* "degree", integer: 3. */
    WOLFE_OPTION_DEGREE = 3,
    /* "gamma", real: 0, which means 1 / (sum of the features' variances) for RBF, 1 / mean |x|^2
     * for polynomial and sigmoid, and 1 where that denominator is zero. */
    WOLFE_OPTION_GAMMA = 4,
    /* "coef0", real: 0. */
    WOLFE_OPTION_COEF0 = 5,
    /* "cost", real: 1. The penalty C. Infinity asks for a hard margin: see wolfe_witness. */
    WOLFE_OPTION_COST = 6,
    /* "tolerance", real: 1e-3. Training has converged when the KKT gap of the maximal violating
     * pair, in double precision over all rows, is at most this. The gap is in units of the decision
     * function; for one-class, of b, and for regression, of the targets' standard deviation, where
     * those are below 1. A b below nu W (WOLFE_MARGIN_FLOOR radius)^2, for rows of total weight W,
     * counts as that much. */
    WOLFE_OPTION_TOLERANCE = 7,
    /* "cache-mb", real: 1024, or a quarter of the machine's or the container's memory if that is
     * less. The most MiB of kernel values to keep, allocated as they are used. */
    WOLFE_OPTION_CACHE_MB = 8,
    /* "shrinking", 0 or 1: 1. Sets settled rows aside; it changes only the speed. */
    WOLFE_OPTION_SHRINKING = 9,
    /* "threads", integer: 0, which means the least of the cores that the caller's affinity allows,
     * the container's CPU quota and OpenMP's thread count; inside an OpenMP region, 1. */
    WOLFE_OPTION_THREADS = 10,
    /* "max-iterations", integer: 0, which means 10^8 + 1000 per row. Steps for each machine. */
    WOLFE_OPTION_MAX_ITERATIONS = 11,
    /* "time-limit", real: 0, which means none. Seconds for the whole run. */
    WOLFE_OPTION_TIME_LIMIT = 12,
    /* "slack", a wolfe_slack: WOLFE_SLACK_SUM. */
    WOLFE_OPTION_SLACK = 13,
    /* "nu", real: 0.5. Bounds the share of rows with slack from above, and the share that are
     * support vectors from below. */
    WOLFE_OPTION_NU = 14,
    /* "epsilon", real: 0.1. The error that epsilon-SVR ignores. */
    WOLFE_OPTION_EPSILON = 15,
    /* "probability", 0 or 1: 0. Also fits what wolfe_probabilities needs. */
    WOLFE_OPTION_PROBABILITY = 16,
    /* "multiclass", a wolfe_multiclass: WOLFE_ONE_VS_ONE. */
    WOLFE_OPTION_MULTICLASS = 17,
    /* "balanced", 0 or 1: 0. Weights the classes so that each has the same total. */
    WOLFE_OPTION_BALANCED = 18,
    /* "seed", integer: 0. Shuffles the folds of probabilities, cross-validation and search. */
    WOLFE_OPTION_SEED = 19,
    /* "folds", integer: 5. Of cross-validation and search; with fewer rows, one for each row. */
    WOLFE_OPTION_FOLDS = 20,
    /* "metric", a wolfe_metric: WOLFE_METRIC_AUTO. What a search optimises. */
    WOLFE_OPTION_METRIC = 21,
    /* "scale", a wolfe_scale: WOLFE_SCALE_NONE. */
    WOLFE_OPTION_SCALE = 22
} wolfe_option;

WOLFE_API wolfe_status wolfe_options_create(wolfe_options **options);
WOLFE_API void wolfe_options_free(wolfe_options *options);

/* A value out of range is an error and changes nothing. The _int functions serve integer, 0-or-1
 * and enumerated options; the _real functions serve the rest. */
WOLFE_API wolfe_status wolfe_options_set_int(wolfe_options *options, wolfe_option key,
                                             int64_t value);
WOLFE_API wolfe_status wolfe_options_set_real(wolfe_options *options, wolfe_option key,
                                              double value);
WOLFE_API wolfe_status wolfe_options_get_int(const wolfe_options *options, wolfe_option key,
                                             int64_t *value);
WOLFE_API wolfe_status wolfe_options_get_real(const wolfe_options *options, wolfe_option key,
                                              double *value);

/* Sets an option from text, as in ("kernel", "rbf") or ("cost", "10"). */
WOLFE_API wolfe_status wolfe_options_set(wolfe_options *options, const char *name,
                                         const char *value);

/* The option table, for building a command line or a binding. Keys run from 1 to
 * wolfe_option_count(). The flag is svm-train's letter for the option, or 0. The choices are an
 * enumerated option's names in order, joined by '|', or NULL. */
WOLFE_API int wolfe_option_count(void);
WOLFE_API const char *wolfe_option_name(wolfe_option key);
WOLFE_API char wolfe_option_flag(wolfe_option key);
WOLFE_API const char *wolfe_option_choices(wolfe_option key);
WOLFE_API const char *wolfe_option_default(wolfe_option key);
WOLFE_API const char *wolfe_option_help(wolfe_option key);

/* Multiplies the weight of a class's rows by a finite number, 0 or more; this comes on top of
 * "balanced". Class weights play no part in the default gamma, the scaling or the fit of the
 * sigmoids. Training gives an error if the label is absent, or if it is not training a classifier.
 */
WOLFE_API wolfe_status wolfe_options_set_class_weight(wolfe_options *options, double label,
                                                      double weight);

/* Starts training from a model of the same formulation, or afresh if it is NULL: for another C, for
 * rows added after the model's own, or to go on with a run that stopped. It changes only the speed.
 * The model is BORROWED, and must not have been read from LIBSVM's format. */
WOLFE_API wolfe_status wolfe_options_set_warm_start(wolfe_options *options,
                                                    const wolfe_model *model);

/* Keeps the progress of training, cross-validation and search in a file, which is replaced as by
 * wolfe_model_save about every `seconds` and at the end. After a kill, a cancellation or a time
 * limit, the same call goes on from there. The path is copied; NULL means no checkpoint.
 *
 * One file serves any calls on one problem, each of which finds its own part. A file that is not a
 * checkpoint, or is one of other data, is an error. A callback kernel is known by its values on 16
 * of the rows. A write that fails stops the run with its error, unless the work is already
 * complete. It is the caller who deletes the file. */
WOLFE_API wolfe_status wolfe_options_set_checkpoint(wolfe_options *options, const char *path,
                                                    double seconds);

/* Called during training, only on the thread that called the library: at the start, then about
 * every 20 ms of solving. `done` estimates the share of the work behind it, from 0 to 1, and never
 * falls. Return non-zero to stop with WOLFE_CANCELLED. */
typedef int (*wolfe_progress_callback)(double done, void *user);

WOLFE_API wolfe_status wolfe_options_set_progress(wolfe_options *options,
                                                  wolfe_progress_callback callback, void *user);

/* ---- Scaling --------------------------------------------------------------------------------- */

/* Scaling is fitted on the training rows, by their sample weights and with absent entries as zeros.
 * The model holds it and applies it, without clipping, to every row that it is given. A feature
 * that was constant or absent in training is ignored. The support vectors stay as they were given;
 * gamma, w, b and all distances are those of the scaled features. */

/* Scales by a range file of svm-scale, in place of fitting; "scale" becomes minmax, and setting it
 * to another value sets the file aside. Features that it does not list are ignored. A file that
 * also scales the targets is refused. */
WOLFE_API wolfe_status wolfe_options_read_ranges(wolfe_options *options, const char *path);

/* Writes a model's scaling, of any kind, as a range file, replaced as by wolfe_model_save. */
WOLFE_API wolfe_status wolfe_model_save_ranges(const wolfe_model *model, const char *path);

/* ---- External kernels ------------------------------------------------------------------------ */

/* With WOLFE_PRECOMPUTED, entry (i, j) of a matrix is K(row i, training row j), so that the
 * training matrix is square and symmetric. Prediction reads only the support vectors' columns, and
 * the others may be absent or NaN. Dense rows too short to reach them all may instead hold just
 * those columns, in order. A support vector is kept as its serial: its training row, counted
 * from 1.
 *
 * Rows read from LIBSVM text are `label 0:serial 1:K(x, x1) 2:K(x, x2) ...`, where a training row
 * is x<serial>. They may be any of those, in any order. Prediction ignores the serial.
 *
 * Neither kind of external kernel can be scaled, or need be positive semidefinite. */

/* Stores block[i * right_count + j] = K(row left_rows[i] of left, row right_rows[j] of right), and
 * returns 0; anything else stops the work with WOLFE_ERROR_CALLBACK. K must be symmetric and
 * finite, and depend only on the two rows' values. In training both matrices hold the problem's
 * rows. In prediction `left` holds the support vectors and `right` the new rows.
 *
 * It is called from SEVERAL THREADS at once, unless "threads" is 1. */
typedef int (*wolfe_kernel_callback)(const wolfe_matrix *left, const int32_t *left_rows,
                                     int64_t left_count, const wolfe_matrix *right,
                                     const int32_t *right_rows, int64_t right_count, double *block,
                                     void *user);

/* Also sets "kernel" to WOLFE_CALLBACK. A model keeps both pointers, so `user` must outlive it. */
WOLFE_API wolfe_status wolfe_options_set_kernel_callback(wolfe_options *options,
                                                         wolfe_kernel_callback callback,
                                                         void *user);

/* A file cannot hold a callback, so a loaded model needs this before it can predict. No other
 * thread may be using the model. */
WOLFE_API wolfe_status wolfe_model_set_kernel_callback(wolfe_model *model,
                                                       wolfe_kernel_callback callback, void *user);

/* ---- Training -------------------------------------------------------------------------------- */

/* Trains the machines that the options call for. A classifier may have up to 4096 classes.
 *
 * WOLFE_OK means that every machine converged. With a positive status there is still a model, to be
 * used or freed. The model copies all it needs from the problem and the options. */
WOLFE_API wolfe_status wolfe_train(const wolfe_problem *problem, const wolfe_options *options,
                                   wolfe_model **model);

WOLFE_API void wolfe_model_free(wolfe_model *model);

/* Stores a fixed sentence of advice if training on these would give a poor model, or else NULL. It
 * spots unscaled features of very different sizes, and an RBF gamma far too large or too small,
 * for the price of preparing the rows and computing up to 16 rows of the kernel. */
WOLFE_API wolfe_status wolfe_training_hint(const wolfe_problem *problem,
                                           const wolfe_options *options, const char **hint);

/* ---- The hard margin ------------------------------------------------------------------------- */

/* With an infinite cost, training minimises |w|^2 / 2 subject to y f(x) >= 1 for every row. The
 * kernel must be positive semidefinite: not sigmoid, nor polynomial with coef0 < 0.
 *
 * The margin, 2 / |w|, is the distance between the two classes' convex hulls in feature space.
 * Floating point cannot tell a tiny margin from none, so there is a floor: WOLFE_MARGIN_FLOOR times
 * the radius of the two classes' rows, which is their greatest distance from their mean for the
 * linear kernel and their greatest sqrt(K(x, x)) for any other. With no margin above the floor,
 * training gives WOLFE_ERROR_NOT_SEPARABLE. A witness proves it, with a point of each hull. */
#define WOLFE_MARGIN_FLOOR 1e-5

typedef struct wolfe_witness wolfe_witness;

/* wolfe_train, which also makes a witness if it gives WOLFE_ERROR_NOT_SEPARABLE, and otherwise
 * stores NULL there. */
WOLFE_API wolfe_status wolfe_train_or_witness(const wolfe_problem *problem,
                                              const wolfe_options *options, wolfe_witness **witness,
                                              wolfe_model **model);

WOLFE_API void wolfe_witness_free(wolfe_witness *witness);

/* Rows of two classes, rising, and the label and a weight above 0 for each. Each class's weights
 * sum to 1, and so name a point of its hull. The arrays belong to the witness. */
WOLFE_API int64_t wolfe_witness_count(const wolfe_witness *witness);
WOLFE_API const int64_t *wolfe_witness_rows(const wolfe_witness *witness);
WOLFE_API const double *wolfe_witness_labels(const wolfe_witness *witness);
WOLFE_API const double *wolfe_witness_weights(const wolfe_witness *witness);

/* The distance between the two points, rounded up: no margin exceeds it. */
WOLFE_API double wolfe_witness_margin_bound(const wolfe_witness *witness);

/* The floor for these two classes, as a distance. */
WOLFE_API double wolfe_witness_floor(const wolfe_witness *witness);

/* ---- Prediction ------------------------------------------------------------------------------ */

/* Dense rows must have the model's columns; a model trained on sparse data also takes more. Sparse
 * rows may have any. A feature that training never saw counts as zero in the support vectors. Of
 * the options, only "threads" applies. */

/* One value per row. A classifier gives the winning class, the earliest of those that tie;
 * one-class gives +1 inside, where f(x) > 0, and -1 outside; regression gives f(x). Labels are
 * those that double-precision arithmetic gives. */
WOLFE_API wolfe_status wolfe_predict(const wolfe_model *model, const wolfe_matrix *matrix,
                                     const wolfe_options *options, double *labels,
                                     int64_t capacity);

/* wolfe_model_machine_count() values per row, row after row: f(x) = sum(coefficient K(s, x)) + b
 * over support vectors s, good to 1e-9 (|b| + sum |coefficient| sqrt(K(x, x) K(s, s))). */
WOLFE_API wolfe_status wolfe_decision_values(const wolfe_model *model, const wolfe_matrix *matrix,
                                             const wolfe_options *options, double *values,
                                             int64_t capacity);

/* For a classifier, wolfe_model_class_count() values per row, higher for a likelier class. For
 * one-vs-rest they are the decision values. For one-vs-one each is the class's votes plus
 * s / (3 (|s| + 1)), where s sums the decision values in its favour. */
WOLFE_API wolfe_status wolfe_class_scores(const wolfe_model *model, const wolfe_matrix *matrix,
                                          const wolfe_options *options, double *scores,
                                          int64_t capacity);

/* For a model trained with "probability". A classifier gives wolfe_model_class_count() values per
 * row, which sum to 1: Platt's sigmoid of each machine, fitted on five stratified folds, then
 * coupled across pairs or, for one-vs-rest, normalised. Near a boundary the likeliest class may not
 * be the one that wolfe_predict gives. One-class gives one value per row, its probability of being
 * inside, in LIBSVM's steps. For regression see wolfe_model_laplace_scale. */
WOLFE_API wolfe_status wolfe_probabilities(const wolfe_model *model, const wolfe_matrix *matrix,
                                           const wolfe_options *options, double *probabilities,
                                           int64_t capacity);

/* wolfe_predict, wolfe_decision_values and wolfe_probabilities for one row of `count` values. The
 * row is dense if `indices` is NULL; otherwise they give each value's column, strictly rising.
 *
 * These, and any prediction for a matrix of one row, run on the calling thread, in a few KiB of its
 * stack, and do not allocate. The model keeps room for 64 such calls at once or, if it is very
 * large, for as few as 8; a call that finds none free allocates its own. */
WOLFE_API wolfe_status wolfe_predict_row(const wolfe_model *model, const double *row,
                                         const int32_t *indices, int64_t count, double *label);
WOLFE_API wolfe_status wolfe_decision_row(const wolfe_model *model, const double *row,
                                          const int32_t *indices, int64_t count, double *values,
                                          int64_t capacity);
WOLFE_API wolfe_status wolfe_probabilities_row(const wolfe_model *model, const double *row,
                                               const int32_t *indices, int64_t count,
                                               double *probabilities, int64_t capacity);

/* ---- What a model holds ---------------------------------------------------------------------- */

/* The options that define the model, with the gamma that was used. They belong to the model. A
 * model read from LIBSVM's format knows only its formulation and kernel. */
WOLFE_API const wolfe_options *wolfe_model_options(const wolfe_model *model);

WOLFE_API int64_t wolfe_model_columns(const wolfe_model *model);

/* Regression and one-class have no classes. The labels belong to the model. They are sorted, except
 * that a model read from LIBSVM's format keeps that file's order, which settles its ties. */
WOLFE_API int64_t wolfe_model_class_count(const wolfe_model *model);
WOLFE_API const double *wolfe_model_classes(const wolfe_model *model);

/* The support vectors of all machines, each once, and the training row that each came from (NULL
 * for a model read from LIBSVM's format). Both belong to the model. */
WOLFE_API int64_t wolfe_model_support_count(const wolfe_model *model);
WOLFE_API const wolfe_matrix *wolfe_model_support_vectors(const wolfe_model *model);
WOLFE_API const int64_t *wolfe_model_support_rows(const wolfe_model *model);

/* A machine is one decision function. They run over the pairs of classes (0, 1), (0, 2) ...
 * (1, 2) ... In each, the larger label is y = +1, and f(x) > 0 votes for it. As in LIBSVM,
 * f(x) = 0 votes for the later class of the two. One-vs-rest has a machine for each class, which
 * is its y = +1; regression and one-class have one. */
WOLFE_API int64_t wolfe_model_machine_count(const wolfe_model *model);

/* The labels on the two sides of a machine; NaN for a side that is not one class. */
WOLFE_API wolfe_status wolfe_model_machine_labels(const wolfe_model *model, int64_t machine_index,
                                                  double *negative, double *positive);

/* y alpha for each of the wolfe_model_support_count() support vectors: exactly zero for those that
 * this machine does not use, as alpha is for every other row. */
WOLFE_API wolfe_status wolfe_model_coefficients(const wolfe_model *model, int64_t machine_index,
                                                double *coefficients, int64_t capacity);

/* b: the mean of y - sum(y alpha K) over the free support vectors (0 < alpha < C) or, if there are
 * none, the middle of the interval that the KKT conditions allow. */
WOLFE_API wolfe_status wolfe_model_bias(const wolfe_model *model, int64_t machine_index,
                                        double *bias);

/* w = sum(y alpha x), wolfe_model_columns() values. Only for the linear kernel. */
WOLFE_API wolfe_status wolfe_model_weights(const wolfe_model *model, int64_t machine_index,
                                           double *weights, int64_t capacity);

/* For regression trained with "probability": the scale s of the errors' Laplace distribution, whose
 * density is exp(-|error| / s) / (2 s). Otherwise NaN. */
WOLFE_API double wolfe_model_laplace_scale(const wolfe_model *model);

/* How training ended: whether every machine converged, the largest KKT gap of any, and the sums of
 * their maximised dual objectives and of their steps. A model read from LIBSVM's format gives 0,
 * NaN, NaN and 0. The two reals are NaN too if a large run was cancelled or ran out of time, as
 * finding them would have held up the stop. */
WOLFE_API int wolfe_model_converged(const wolfe_model *model);
WOLFE_API double wolfe_model_kkt_violation(const wolfe_model *model);
WOLFE_API double wolfe_model_dual_objective(const wolfe_model *model);
WOLFE_API int64_t wolfe_model_iterations(const wolfe_model *model);

/* ---- Cross-validation and search ------------------------------------------------------------- */

/* Both use the problem's folds if it has any, and otherwise seeded ones, stratified for a
 * classifier. Scaling, the default gamma and balanced weights are fitted inside each fold.
 * One-class is scored against labels that are above 0 for rows that belong inside. With a positive
 * status some training stopped short; after a time limit or a cancellation, whatever it touched is
 * NaN. */
typedef struct wolfe_validation wolfe_validation;
typedef struct wolfe_search wolfe_search;

WOLFE_API wolfe_status wolfe_cross_validate(const wolfe_problem *problem,
                                            const wolfe_options *options,
                                            wolfe_validation **validation);
WOLFE_API void wolfe_validation_free(wolfe_validation *validation);

/* NaN for a metric that does not apply. */
WOLFE_API double wolfe_validation_score(const wolfe_validation *validation, wolfe_metric metric);

/* The sorted labels of a classifier's classes. */
WOLFE_API int64_t wolfe_validation_class_count(const wolfe_validation *validation);
WOLFE_API const double *wolfe_validation_classes(const wolfe_validation *validation);

/* Each row's fold, and what the model trained without that fold made of it, laid out as by
 * wolfe_predict, wolfe_class_scores and wolfe_probabilities; for one-class the score is f(x). A row
 * that was never held out has -1 and NaN. The arrays belong to the validation, and are NULL where
 * they do not apply. */
WOLFE_API const int32_t *wolfe_validation_folds(const wolfe_validation *validation);
WOLFE_API const double *wolfe_validation_predictions(const wolfe_validation *validation);
WOLFE_API const double *wolfe_validation_class_scores(const wolfe_validation *validation);
WOLFE_API const double *wolfe_validation_probabilities(const wolfe_validation *validation);

/* Sets the values, at most 1000, that a search tries for cost, gamma, nu or epsilon. They are
 * copied and sorted. A count of 0 restores the default, where g is the default gamma and s the
 * targets' standard deviation:
 *
 *     cost     2^-3, 2^-1 ... 2^9; for regression, s times 2^-3, 2^-1 ... 2^5
 *     gamma    g times 2^-6, 2^-4 ... 2^6; for polynomial and sigmoid, up to g
 *     nu       the largest feasible nu times 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.95;
 *              for nu-SVR, 0.2, 0.5, 0.8
 *     epsilon  s times 0.02, 0.1, 0.3 */
WOLFE_API wolfe_status wolfe_options_set_grid(wolfe_options *options, wolfe_option key,
                                              const double *values, int64_t count);

/* Cross-validates every cell of the grid over those of the four that the formulation and the kernel
 * use. The cells' solutions are not audited in double unless float is in doubt, and ROC AUC is the
 * mean over the folds. A cell that cannot be trained, such as an infeasible nu, scores NaN. */
WOLFE_API wolfe_status wolfe_search_grid(const wolfe_problem *problem, const wolfe_options *options,
                                         wolfe_search **search);
WOLFE_API void wolfe_search_free(wolfe_search *search);

/* The values tried for a key, rising: none if it was not searched. They belong to the search. */
WOLFE_API int64_t wolfe_search_axis_count(const wolfe_search *search, wolfe_option key);
WOLFE_API const double *wolfe_search_axis(const wolfe_search *search, wolfe_option key);

/* Cells run through gamma first, then nu or epsilon, then cost. Each has a value for each key that
 * was searched, a score, and a flag that says whether all its folds converged. */
WOLFE_API int64_t wolfe_search_cell_count(const wolfe_search *search);
WOLFE_API double wolfe_search_value(const wolfe_search *search, int64_t cell, wolfe_option key);
WOLFE_API double wolfe_search_score(const wolfe_search *search, int64_t cell);
WOLFE_API int wolfe_search_converged(const wolfe_search *search, int64_t cell);
WOLFE_API wolfe_metric wolfe_search_metric(const wolfe_search *search);

/* The cell with the best score, the earliest of those that tie; -1 if none has a score. */
WOLFE_API int64_t wolfe_search_best(const wolfe_search *search);

/* -1 or +1 if the best cell has the least or the greatest of several values for this key, so that a
 * better one may lie beyond; otherwise 0. */
WOLFE_API int wolfe_search_edge(const wolfe_search *search, wolfe_option key);

/* Gives the options the best cell's values, ready for wolfe_train. */
WOLFE_API wolfe_status wolfe_search_apply(const wolfe_search *search, wolfe_options *options);

/* Draws the scores as a heat map, with the best cell outlined. The file is SVG, and is replaced as
 * by wolfe_model_save. */
WOLFE_API wolfe_status wolfe_search_plot(const wolfe_search *search, const char *path);

/* ---- Saving and loading ---------------------------------------------------------------------- */

typedef enum wolfe_format {
    WOLFE_FORMAT_NATIVE = 0, /* binary and checksummed; gives back the same model, bit for bit */
    WOLFE_FORMAT_LIBSVM = 1  /* LIBSVM's text; needs labels that are 32-bit integers */
} wolfe_format;

/* Replaces the file atomically: after a failure or a crash, the earlier file is intact. A symbolic
 * link stays, and its target is replaced; a device or a FIFO is written through. */
WOLFE_API wolfe_status wolfe_model_save(const wolfe_model *model, const char *path,
                                        wolfe_format format);

/* Stores the size in bytes and, unless `buffer` is NULL, the bytes that wolfe_model_save writes. */
WOLFE_API wolfe_status wolfe_model_to_bytes(const wolfe_model *model, wolfe_format format,
                                            void *buffer, int64_t capacity, int64_t *size);

/* Both read either format. */
WOLFE_API wolfe_status wolfe_model_load(const char *path, wolfe_model **model);
WOLFE_API wolfe_status wolfe_model_from_bytes(const void *bytes, int64_t size, wolfe_model **model);

/* Writes any bytes to a file as wolfe_model_save does, for programs that save results beside it. */
WOLFE_API wolfe_status wolfe_write_file(const char *path, const void *bytes, int64_t size);

/* The same for more than fits in memory. The callback stores the next piece, which must last until
 * it is called again, or a size of 0 at the end. If it returns non-zero, the status is
 * WOLFE_ERROR_CALLBACK and an earlier file is intact. */
typedef int (*wolfe_piece_callback)(const void **bytes, int64_t *size, void *user);

WOLFE_API wolfe_status wolfe_write_pieces(const char *path, wolfe_piece_callback callback,
                                          void *user);

/* ---- Models as LIBSVM's arrays --------------------------------------------------------------- */

/* A row is a run of these, by rising index from 0 up, that ends with an index of -1. With a
 * precomputed kernel, a support vector starts with its serial, and node j of a new row is its
 * kernel value with serial j. */
typedef struct wolfe_node {
    int32_t index;
    double value;
} wolfe_node;

/* A model in the layout and with the signs of LIBSVM's, for a caller that keeps or edits one. The
 * score of the pair of classes (i, j), where i < j, is sum(coefficient K) - rho, and above 0 it
 * votes for i. The vectors of i use coefficients[j - 1], and those of j use coefficients[i].
 *
 * Regression and one-class count as two classes, and have no labels or class sizes. Fields that the
 * formulation or the kernel does not use are ignored. */
typedef struct wolfe_arrays {
    int32_t formulation, kernel, degree;
    double gamma, coef0;
    int32_t class_count, support_count;
    const int32_t *labels, *class_sizes; /* one for each class */
    const wolfe_node *const *vectors;    /* grouped by class */
    const double *const *coefficients;   /* class_count - 1 arrays, with one for each vector */
    const double *rho;                   /* one for each pair */
    /* NULL without probabilities. For each pair, P(i over j) = 1 / (1 + exp(a score + b)); for
     * regression, prob_a is the Laplace scale; one-class has ten density marks. */
    const double *prob_a, *prob_b, *density_marks;
    const int64_t *support_rows; /* each vector's training row, or NULL; never read */
} wolfe_arrays;

/* Copies any model that LIBSVM's format can hold. Only such a copy goes to wolfe_arrays_free. */
WOLFE_API wolfe_status wolfe_model_to_arrays(const wolfe_model *model, wolfe_arrays **arrays);
WOLFE_API void wolfe_arrays_free(wolfe_arrays *arrays);

/* Writes LIBSVM's format, and replaces the file as wolfe_model_save does. */
WOLFE_API wolfe_status wolfe_arrays_save(const wolfe_arrays *arrays, const char *path);

/* Predicts one row from the arrays as they now stand, keeping nothing between calls; a model is
 * much faster. The counts and pointers are checked, but not the numbers, so NaN passes through.
 * `scores` may be NULL, and otherwise gets one for each pair. So may `probabilities`, which gets
 * one for each class and makes the label the likeliest; for one-class, inside and then outside. */
WOLFE_API wolfe_status wolfe_arrays_predict(const wolfe_arrays *arrays, const wolfe_node *row,
                                            double *label, double *scores, double *probabilities);

/* ---- The certificate ------------------------------------------------------------------------- */

/* Judges a model by the KKT conditions on its training data, in double and without the solver.
 * With NULL options it is judged by its own. Otherwise the options give the cost, slack, nu,
 * epsilon, "balanced", tolerance and threads, and the class weights if they have any. All else is
 * the model's. Sample weights are the problem's: a model does not keep them.
 *
 * Each support vector must equal its row, and have its class. One read from LIBSVM's format may be
 * any row of its class that is equal to it in the 8 digits of that format. */
typedef struct wolfe_certificate wolfe_certificate;

/* Above 0, the model passes: each residual is at most the tolerance plus WOLFE_ROUNDING. */
typedef enum wolfe_verdict {
    WOLFE_OTHER_DATA = -1, /* this is not the model's training data, and every figure is NaN */
    WOLFE_NOT_OPTIMAL = 0,
    WOLFE_KKT_POINT = 1, /* the kernel may be indefinite, so there may be a better one */
    WOLFE_OPTIMAL = 2
} wolfe_verdict;

/* What is found for each machine. The first four are the residuals. A row's shortfall is 1 - y f(x)
 * for a classifier, -f(x) for one-class and |f(x) - target| - epsilon for regression, in the unit
 * of WOLFE_OPTION_TOLERANCE; its C is WOLFE_ALPHA_BOUND times its weight. The kernel expansion is
 * w, so stationarity in w is no test. docs/theory.md gives each formulation's objectives. */
typedef enum wolfe_figure {
    /* How far sum(y alpha) is from 0 or, for one-class, from nu times the total weight; as a share
     * of the largest alpha. */
    WOLFE_STATIONARITY = 0,
    /* The largest shortfall where alpha < C. */
    WOLFE_PRIMAL_FEASIBILITY = 1,
    /* The share of an alpha that is above C, or of nu-SVR's sum(alpha) that is above what nu
     * allows; or a negative alpha, as a share of the largest. */
    WOLFE_DUAL_FEASIBILITY = 2,
    /* The most by which a shortfall is below 0 where alpha > 0. */
    WOLFE_COMPLEMENTARY_SLACKNESS = 3,
    WOLFE_KKT_GAP = 4,          /* of the maximal violating pair, as in training */
    WOLFE_PRIMAL_OBJECTIVE = 5, /* C-SVC: |w|^2 / 2 + sum(C slack); if hard, the first term */
    WOLFE_DUAL_OBJECTIVE = 6,   /* C-SVC: sum(alpha) - |w|^2 / 2 */
    WOLFE_DUALITY_GAP = 7,      /* primal - dual */
    WOLFE_ROUNDING = 8,         /* what rounding may add to a residual; never more than 0.01 */
    WOLFE_ALPHA_BOUND = 9,      /* for a weight of 1; for nu-SVC, the C that nu amounts to */
    WOLFE_TUBE_EPSILON = 10     /* NaN except in regression; for nu-SVR, the one that nu led to */
} wolfe_figure;

/* A model that fails is no error: the status is WOLFE_OK, and the verdict says so. */
WOLFE_API wolfe_status wolfe_certify(const wolfe_model *model, const wolfe_problem *problem,
                                     const wolfe_options *options, wolfe_certificate **certificate);
WOLFE_API void wolfe_certificate_free(wolfe_certificate *certificate);

/* The verdict on all machines, and a sentence on it that belongs to the certificate. */
WOLFE_API wolfe_verdict wolfe_certificate_verdict(const wolfe_certificate *certificate);
WOLFE_API const char *wolfe_certificate_reason(const wolfe_certificate *certificate);

WOLFE_API int wolfe_certificate_machine_passes(const wolfe_certificate *certificate,
                                               int64_t machine_index);

/* NaN if there is no such machine or figure. */
WOLFE_API double wolfe_certificate_figure(const wolfe_certificate *certificate,
                                          int64_t machine_index, wolfe_figure figure);

/* The row at which a residual is largest: -1 if it is zero or comes from a sum over all rows, and
 * for the other figures. */
WOLFE_API int64_t wolfe_certificate_row(const wolfe_certificate *certificate, int64_t machine_index,
                                        wolfe_figure figure);

/* The model that another solver's alphas define, one for each row of two-class C-SVC, with b as
 * in wolfe_model_bias. An alpha within `threshold` times the largest alpha of 0 or of C is moved
 * there, for 0 <= threshold < 0.5. Nothing else is repaired: wolfe_certify judges the result. The
 * model has no record of training, and so does not claim to have converged. */
WOLFE_API wolfe_status wolfe_model_from_alphas(const wolfe_problem *problem,
                                               const wolfe_options *options, const double *alphas,
                                               int64_t count, double threshold,
                                               wolfe_model **model);

/* ---- Geometry -------------------------------------------------------------------------------- */

/* |w| and the margin 2 / |w|, in the kernel's feature space; either pointer may be NULL. Both are
 * NaN for a precomputed kernel, or if an indefinite one makes |w|^2 negative. Only a classifier has
 * a margin. Of the options, only "threads" applies. */
WOLFE_API wolfe_status wolfe_model_margin(const wolfe_model *model, int64_t machine_index,
                                          const wolfe_options *options, double *norm,
                                          double *margin);

/* wolfe_model_weights for a wide model. Stores the number of non-zeros in w and, unless both
 * buffers are NULL, their columns, rising, and their values. */
WOLFE_API wolfe_status wolfe_model_sparse_weights(const wolfe_model *model, int64_t machine_index,
                                                  int32_t *columns, double *weights,
                                                  int64_t capacity, int64_t *count);

/* Where a problem's rows lie in relation to a model's machines. It BORROWS the model and, for an
 * external kernel, the problem's rows. The options are as for wolfe_certify. A nu-SVR model takes
 * only its training data, which tells its epsilon.
 */
typedef struct wolfe_geometry wolfe_geometry;

/* With t the tolerance plus WOLFE_ROUNDING, the first of these that holds. */
typedef enum wolfe_role {
    /* For a classifier. */
    WOLFE_MISCLASSIFIED = 0, /* y f(x) <= 0 */
    WOLFE_INSIDE_MARGIN = 1, /* y f(x) < 1 - t */
    WOLFE_ON_MARGIN = 2,     /* y f(x) <= 1 + t */
    WOLFE_OUTSIDE_MARGIN = 3,
    /* For one-class's region and regression's tube, by the shortfall of wolfe_figure. */
    WOLFE_OUTLIER = 4, /* above t */
    WOLFE_ON_EDGE = 5, /* -t or more */
    WOLFE_INLIER = 6
} wolfe_role;

WOLFE_API wolfe_status wolfe_geometry_create(const wolfe_model *model, const wolfe_problem *problem,
                                             const wolfe_options *options,
                                             wolfe_geometry **geometry);
WOLFE_API void wolfe_geometry_free(wolfe_geometry *geometry);

/* The number of a machine's rows: those whose class is on one of its sides, or else all. */
WOLFE_API int64_t wolfe_geometry_count(const wolfe_geometry *geometry, int64_t machine_index);

/* For each of those rows, rising: its number, its signed distance f(x) / |w| from the boundary or,
 * in regression, its error f(x) - target; its slack max(0, shortfall), the multipliers alpha and
 * C - alpha, and its role. Any buffer may be NULL. The multipliers are NaN unless the rows are the
 * model's training data, as is the distance for a precomputed kernel. */
WOLFE_API wolfe_status wolfe_geometry_measure(const wolfe_geometry *geometry, int64_t machine_index,
                                              int64_t *rows, double *distances, double *slacks,
                                              double *alphas, double *slack_multipliers,
                                              wolfe_role *roles, int64_t capacity);

/* Judges any plane f(x) = w.x + b by two-class C-SVC, whose larger label is y = +1, on the
 * unscaled rows that have weight. `weights` is w, with a value for each column. Any of the three
 * results may be NULL.
 *
 *   separates  whether y f(x) > 0 for every row
 *   margin     2 min(y f(x)) / |w|: the width of the empty band around the plane, if it separates
 *   objective  |w|^2 / 2 + C sum(slack); for a hard margin |w|^2 / 2, or infinity if a slack
 *              exceeds the tolerance */
WOLFE_API wolfe_status wolfe_hyperplane_measure(const wolfe_problem *problem,
                                                const wolfe_options *options, const double *weights,
                                                int64_t count, double bias, int *separates,
                                                double *margin, double *objective);

/* ---- The QP ---------------------------------------------------------------------------------- */

/* The dual of two-class C-SVC, weighted and scaled as in training, with x the alphas in row order:
 *
 *     minimise x'Px / 2 + q'x   subject to   Gx <= h,  Ax = b.
 *
 * P is dense, so more than WOLFE_QP_MAX_ROWS rows are refused, before any work. */
#define WOLFE_QP_MAX_ROWS 5000

typedef struct wolfe_qp wolfe_qp;

typedef enum wolfe_qp_part {
    WOLFE_QP_P = 0, /* n by n: y_i y_j K(x_i, x_j) */
    WOLFE_QP_Q = 1, /* n by 1: -1 */
    WOLFE_QP_G = 2, /* 2n by n: -I above I, less the rows of I whose C is infinite */
    WOLFE_QP_H = 3, /* 2n by 1: 0 above each row's C, less those */
    WOLFE_QP_A = 4, /* 1 by n: y */
    WOLFE_QP_B = 5  /* 1 by 1: 0 */
} wolfe_qp_part;

WOLFE_API wolfe_status wolfe_qp_create(const wolfe_problem *problem, const wolfe_options *options,
                                       wolfe_qp **qp);
WOLFE_API void wolfe_qp_free(wolfe_qp *qp);

/* It belongs to the QP; wolfe_matrix_get_row reads it. */
WOLFE_API const wolfe_matrix *wolfe_qp_matrix(const wolfe_qp *qp, wolfe_qp_part part);

/* Writes P.mtx, q.mtx, G.mtx, h.mtx, A.mtx and b.mtx, in Matrix Market's format, to a folder that
 * it makes if need be. No file is replaced until all six have been written. */
WOLFE_API wolfe_status wolfe_qp_save(const wolfe_qp *qp, const char *folder);

/* ---- Plots ----------------------------------------------------------------------------------- */

/* What a plot shows. NULL means the defaults. Features are given by their index in LIBSVM text:
 * column 0 is feature 1, or feature 0 in data from a file that uses that index. The plot shows a
 * schema's names for features and classes, if there is one. */
typedef struct wolfe_view wolfe_view;

/* Draws the problem's rows over the model's regions, its boundary f = 0 and its margins f = +-1, in
 * the plane of two features. A row is ringed if it has a support vector's label and features. The
 * file is SVG, and is replaced as by wolfe_model_save. Of the options, only "threads" applies.
 *
 * The axes are in the problem's units, even for a scaled model. One-vs-rest has only regions, and
 * one-class no margins. Regression and external kernels are refused.
 *
 * Above 4000 rows it draws a sample, and above 128 classes no regions; the plot then says so. */
WOLFE_API wolfe_status wolfe_plot(const wolfe_model *model, const wolfe_problem *problem,
                                  const wolfe_view *view, const wolfe_options *options,
                                  const char *path);

WOLFE_API wolfe_status wolfe_view_create(wolfe_view **view);
WOLFE_API void wolfe_view_free(wolfe_view *view);

/* The features on the axes. By default, the first two that vary and are not held. With
 * WOLFE_NO_FEATURE for y, the plot is a strip with a level for each class. */
#define WOLFE_NO_FEATURE (-1)
WOLFE_API wolfe_status wolfe_view_set_features(wolfe_view *view, int64_t x, int64_t y);

/* The value of a feature that is on neither axis. By default, its mean over the problem's rows. */
WOLFE_API wolfe_status wolfe_view_hold(wolfe_view *view, int64_t feature, double value);

/* Of more than two classes, the two whose boundary, margins and support vectors are drawn. By
 * default there are only the borders of the predicted regions, and all support vectors. */
WOLFE_API wolfe_status wolfe_view_set_pair(wolfe_view *view, double label, double other_label);

typedef enum wolfe_view_text {
    WOLFE_VIEW_TITLE = 0,  /* by default, none */
    WOLFE_VIEW_X_NAME = 1, /* by default, as in "feature 3" */
    WOLFE_VIEW_Y_NAME = 2
} wolfe_view_text;

/* The text is copied. Control characters, and bytes that are not UTF-8, are drawn as U+FFFD. */
WOLFE_API wolfe_status wolfe_view_set_text(wolfe_view *view, wolfe_view_text which,
                                           const char *text);

#ifdef __cplusplus
}
#endif

#endif
