/* LIBSVM's interface, as Wolfe's drop-in provides it. The manual's page on migrating lists the
 * differences. This describes libsvm.so.4; for libsvm.so.3, define LIBSVM_VERSION as 324. */
#ifndef WOLFE_LIBSVM_SVM_H
#define WOLFE_LIBSVM_SVM_H

#ifndef LIBSVM_VERSION
#define LIBSVM_VERSION 337
#endif

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

extern int libsvm_version;

/* A row is a run of these, by rising index, that ends with an index of -1. */
struct svm_node {
    int index;
    double value;
};

struct svm_problem {
    int l;               /* the number of rows */
    double *y;           /* their labels */
    struct svm_node **x; /* the rows */
};

enum { C_SVC, NU_SVC, ONE_CLASS, EPSILON_SVR, NU_SVR };
enum { LINEAR, POLY, RBF, SIGMOID, PRECOMPUTED };

/* Fields that the formulation and the kernel do not use are ignored. */
struct svm_parameter {
    int svm_type;
    int kernel_type;
    int degree;
    double gamma;
    double coef0;
    double cache_size; /* MiB */
    double eps;        /* the tolerance */
    double C;
    int nr_weight; /* for C_SVC, class weight_label[k] has its C multiplied by weight[k] */
    int *weight_label;
    double *weight;
    double nu;
    double p; /* epsilon, for EPSILON_SVR */
    int shrinking;
    int probability;
};

/* The caller may read, change or fill in all of this. Each array comes from malloc, or is NULL. */
struct svm_model {
    struct svm_parameter param;
    int nr_class;          /* 2 for regression and one-class */
    int l;                 /* the number of support vectors */
    struct svm_node **SV;  /* grouped by class */
    double **sv_coef;      /* nr_class - 1 arrays of l coefficients */
    double *rho;           /* minus the bias, for each pair of classes */
    double *probA, *probB; /* each pair's sigmoid; for regression, probA is the Laplace scale */
#if LIBSVM_VERSION >= 330
    double *prob_density_marks; /* ten, for one-class probabilities */
#endif
    int *sv_indices; /* each vector's training row, counted from 1; NULL once loaded from a file */
    int *label;      /* a classifier's labels */
    int *nSV;        /* and how many vectors each has */
    int free_sv;     /* whether the model owns the vectors, as one block that starts at SV[0] */
};

/* NULL if the parameters suit the problem, and otherwise what is wrong. */
const char *svm_check_parameter(const struct svm_problem *prob, const struct svm_parameter *param);

/* The model points into the problem's rows, which must outlive it. NULL on an error. */
struct svm_model *svm_train(const struct svm_problem *prob, const struct svm_parameter *param);

/* Stores each row's prediction when held out, or NaN on an error. rand() shuffles the folds. */
void svm_cross_validation(const struct svm_problem *prob, const struct svm_parameter *param,
                          int nr_fold, double *target);

/* These give -1 and NULL on an error. */
int svm_save_model(const char *model_file_name, const struct svm_model *model);
struct svm_model *svm_load_model(const char *model_file_name);

int svm_get_svm_type(const struct svm_model *model);
int svm_get_nr_class(const struct svm_model *model);
int svm_get_nr_sv(const struct svm_model *model);
void svm_get_labels(const struct svm_model *model, int *label);
void svm_get_sv_indices(const struct svm_model *model, int *sv_indices);
double svm_get_svr_probability(const struct svm_model *model);
int svm_check_probability_model(const struct svm_model *model);

/* Each gives the prediction, or NaN on an error. There is a decision value for each pair of
 * classes. There is a probability for each class if the model has them; otherwise none is stored.
 */
double svm_predict(const struct svm_model *model, const struct svm_node *x);
double svm_predict_values(const struct svm_model *model, const struct svm_node *x,
                          double *dec_values);
double svm_predict_probability(const struct svm_model *model, const struct svm_node *x,
                               double *prob_estimates);

/* The first frees a model's arrays, the second the model too, and the third the class weights. */
void svm_free_model_content(struct svm_model *model_ptr);
void svm_free_and_destroy_model(struct svm_model **model_ptr_ptr);
void svm_destroy_param(struct svm_parameter *param);

/* Where training's summary goes; NULL means standard output. Errors go to standard error. */
void svm_set_print_string_function(void (*print_func)(const char *));

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
