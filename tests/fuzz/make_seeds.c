/* Writes the inputs that fuzzing starts from, in a folder for each target: make_seeds FOLDER. */
#include "fuzz/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define PEOPLE "age,town,w,bought\n31,Oslo,1,yes\nNA,Rome,2,no\n45.5,?,0.5,no\n28,Oslo,1,maybe\n"
#define RANGES "x\n-1 1\n1 -3 5\n2 0 4\n3 0 3\n"
#define ROWS "+1 1:0.5 3:-2e3\n-1 2:1 # note\n\n2 qid:7 7:1e-310 0:4\r\n0.25\n"

static const struct {
    const char *target, *text;
} TEXTS[] = {
    {"libsvm_data", ROWS},
    {"libsvm_data", "\xEF\xBB\xBF"
                    "1:1\t2147483647:0x1p3\r2:.5"},
    {"numbers", RANGES},
    {"numbers", "# ranges\nx\n0 1e300\n3 1 1\n0 -1e-300 1e-300\n2147483647 0 1\n"},
    {"numbers", "y\n0 1\n2 3\n" RANGES},
    {"numbers", "1\n-2.5\n3e8\n"},
    {"numbers", "%%MatrixMarket matrix array real general\n% note\n3 1\n1\n2\n3\n"},
    {"options", "cost=inf\nslack=mean\nbalanced=1\nshrinking=0\ncache-mb=0.001\n"},
    {"options", "tolerance=1e-12\ntime-limit=1e300\nseed=7\nfolds=3\nmetric=f1\nthreads=2\n"},
    {"options", "data-format=table\nencoding=latin1\nseparator=,\ndecimal=comma\nheader=yes\n"},
    {"options", "skip-lines=0\ntarget=kind\nweight-column=1\nignore=x, 4\nimpute=on\n"},
    {"options", "skip-lines=9\n"},
    {"options", "categorical=x,id\nmissing=NA, -,\ntarget=none\n"},
    {"table", "\f1,2,0\n3,4.5,1\n-5,6e2,0\n"},
    {"table", "\f1,2,0\n3,4.5,1\n\f\f7,8\n9,10\n"},
    {"table", "\f" ROWS "\fheader=no\ntarget=1\f1;2,5;3;4\n"},
    {"table", "\f\f\fa\tb\tc\ty\n1\t2\t3\t5\n"},
    {"table", "impute=on\nweight-column=w\f" PEOPLE "\f\fTOWN,id,age\nBern,1,\nOslo,2,3\n"},
    {"table", "impute=1\nignore=3\ncategorical=age\f" PEOPLE "\ftarget=none\f31,Rome\n"},
    {"table", "missing=-\ntarget=Sum\fReport\n# note\n\n;Sum;Share;\n0;1.234,5 \u20AC;5%;\n"
              "1;(2 000);\u22121,5;\n\fskip-lines=1\fx\nShare\n1,234\n"},
    {"table", "encoding=windows-1252\nseparator=comma\ndecimal=point\nheader=yes\f"
              "\"a \"\"b\"\"\",\"c\r\nd\",y\r\n\"$1,200.50\", caf\xE9 ,1\r\n1'000,tea,2\r\n"},
    {"table", "\fn,id,y\n1,a,0\n2,b,1\n3,c,0\n4,d,1\n5,e,0\n6,f,1\n7,g,0\n8,h,1\n9,i,0\n10,j,1\n"
              "11,k,0\n12,l,1\n13,m,0\n14,o,1\n15,p,0\n16,q,1\n17,r,0\n18,s,1\n19,t,0\n20,u,1\n"},
    {"libsvm_model", "svm_type c_svc\nkernel_type linear\nnr_class 1\ntotal_sv 0\nrho\nlabel 3\n"
                     "nr_sv 0\nSV\n"},
};

/* Each is a seed of options, and trains the models that seed both formats. */
static const char *const OPTIONS[] = {
    "kernel=linear",
    "kernel=polynomial\ndegree=2\ncoef0=1\nprobability=1",
    "formulation=1\nnu=0.3\nkernel=sigmoid\ngamma=0.1",
    "formulation=2\nprobability=1",
    "formulation=3\nepsilon=0.2\nprobability=1",
    "formulation=4\nkernel=linear\nscale=maxabs",
    "multiclass=1\nscale=standard\nprobability=1",
    "kernel=precomputed",
};

static const char *const TRAINING_FILES[] = {
    "1 1:1 3:2\n1 2:1\n-1 1:4 9:1\n-1 1:5\n3 2:-3\n3 2:-4 3:1\n",
    "1 0:1 1:2 2:1\n-1 0:2 1:1 2:3\n",
    "a,b,y\n1,2,0\n2,1,0\n4,5,1\n5,3,1\n",
    "age,town,y\n31,Oslo,yes\nNA,Rome,no\n45,?,no\n28,Oslo,yes\n",
};

static span span_of(const char *text) {
    return (span){(const uint8_t *)text, strlen(text)};
}

/* Until the next call. */
static const char *next_path(const char *target) {
    static int number;
    static char path[64];
    mkdir(target, S_IRWXU);
    snprintf(path, sizeof path, "%s/%d", target, number++);
    return path;
}

/* zlib's mode "wT" writes plain bytes. */
static void write_seed(const char *target, const char *mode, const void *bytes, size_t size) {
    gzFile file = gzopen(next_path(target), mode);
    CHECK(file && gzfwrite(bytes, 1, size, file) == size && gzclose(file) == Z_OK);
}

static void write_models(const wolfe_problem *problem, const char *settings) {
    wolfe_options *options = brief_options();
    for (span lines = span_of(settings); lines.size > 0;) {
        const setting next = take_setting(&lines);
        CHECK(wolfe_options_set(options, next.name, next.value) == WOLFE_OK);
        free(next.name);
        free(next.value);
    }
    if (strstr(settings, "polynomial"))
        CHECK(wolfe_options_set_class_weight(options, 1, 2) == WOLFE_OK);
    wolfe_model *model = NULL;
    succeeds(wolfe_train(problem, options, &model));
    for (wolfe_format format = 0; model && format <= WOLFE_FORMAT_LIBSVM; format++) {
        char bytes[1 << 13];
        int64_t size = 0;
        if (succeeds(wolfe_model_to_bytes(model, format, bytes, sizeof bytes, &size)))
            write_seed(format == WOLFE_FORMAT_LIBSVM ? "libsvm_model" : "native_model", "wT", bytes,
                       (size_t)size);
    }
    wolfe_model_free(model);
    wolfe_options_free(options);
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    mkdir(arguments[1], S_IRWXU);
    CHECK(chdir(arguments[1]) == 0);
    for (size_t k = 0; k < sizeof TEXTS / sizeof *TEXTS; k++)
        write_seed(TEXTS[k].target, "wT", TEXTS[k].text, strlen(TEXTS[k].text));
    write_seed("libsvm_data", "w", ROWS, strlen(ROWS));
    for (size_t k = 0; k < sizeof OPTIONS / sizeof *OPTIONS; k++)
        write_seed("options", "wT", OPTIONS[k], strlen(OPTIONS[k]));
    wolfe_reader *reader = reader_with(span_of("impute=on"));
    for (size_t f = 0; f < sizeof TRAINING_FILES / sizeof *TRAINING_FILES; f++) {
        wolfe_problem *problem =
            read_both_ways(reader, file_with(span_of(TRAINING_FILES[f])), NULL, 0);
        CHECK(problem);
        for (size_t k = 0; k < sizeof OPTIONS / sizeof *OPTIONS; k++)
            write_models(problem, OPTIONS[k]);
        wolfe_problem_free(problem);
    }
    wolfe_reader_free(reader);
    return 0;
}
