/* A model keeps its table's schema, and other files are matched to it. */
#include "tables.h"

#include <math.h>

#define TRAINING                                                                                   \
    "id,size,colour,w,kind\n"                                                                      \
    "a,1,red,1,\xE7\x8C\xAB\nb,2,red,2,\xE7\x8C\xAB\nc,,blue,1,dog\nd,9,,1,dog\n"

/* Trained, saved and loaded. */
static wolfe_model *model_of(void **folder, const char *text, const char *settings) {
    wolfe_problem *problem = NULL;
    wolfe_model *trained = NULL, *loaded = NULL;
    assert_ok(read_text(folder, text, settings, NULL, NULL, &problem));
    assert_ok(wolfe_train(problem, NULL, &trained));
    wolfe_problem_free(problem);
    assert_ok(wolfe_model_save(trained, path_in(*folder, "model").text, WOLFE_FORMAT_NATIVE));
    wolfe_model_free(trained);
    assert_ok(wolfe_model_load(path_in(*folder, "model").text, &loaded));
    return loaded;
}

static wolfe_model *pet_model(void **folder) {
    return model_of(folder, TRAINING, "ignore=id weight-column=w impute=on");
}

static void the_model_keeps_the_schema(void **folder) {
    wolfe_model *model = pet_model(folder);
    const wolfe_schema *schema = wolfe_model_schema(model);
    assert_string_equal(wolfe_schema_target(schema), "kind");
    assert_string_equal(wolfe_schema_class_name(schema, 1), "\xE7\x8C\xAB");
    assert_null(wolfe_schema_class_name(schema, 2));
    assert_near(wolfe_schema_class_label(schema, "dog"), 0, 0);
    assert_true(isnan(wolfe_schema_class_label(schema, "fish")));
    assert_int_equal(wolfe_schema_feature_count(schema), 3);
    assert_string_equal(wolfe_schema_feature_column(schema, 0), "size");
    assert_null(wolfe_schema_feature_category(schema, 0));
    assert_string_equal(wolfe_schema_feature_column(schema, 2), "colour");
    assert_string_equal(wolfe_schema_feature_category(schema, 2), "red");
    assert_null(wolfe_schema_feature_column(schema, 3));
    assert_near(wolfe_schema_feature_fill(schema, 0), 4, 1e-15);
    assert_near(wolfe_schema_feature_fill(schema, 1), 0, 0);
    assert_near(wolfe_schema_feature_fill(schema, 2), 1, 0);
    assert_error(wolfe_model_save(model, path_in(*folder, "export").text, WOLFE_FORMAT_LIBSVM),
                 WOLFE_ERROR_UNSUPPORTED, "class names");
    wolfe_model_free(model);
}

static void columns_are_matched_by_name_or_place(void **folder) {
    static const struct {
        const char *text, *settings;
        bool labelled;
    } FILES[] = {
        {"colour,extra,size\nblue,x,1.5\nred,y,7\n", "", false},
        {"Report\nKIND;Size;Colour\ndog;1,5;blue\n\xE7\x8C\xAB;7;red\n", "", true},
        {"truth,size,colour\ndog,1.5,blue\n\xE7\x8C\xAB,7,red\n", "target=truth", true},
        {"p,1.5,blue,1,dog\nq,7,red,1,\xE7\x8C\xAB\n", "", true},
        {"p,1.5,blue,1\nq,7,red,1\n", "", false},
        {"1.5,blue\n7,red\n", "", false},
    };
    wolfe_model *model = pet_model(folder);
    for (int64_t k = 0; k < LENGTH(FILES); k++) {
        wolfe_problem *problem = NULL;
        assert_ok(read_text(folder, FILES[k].text, FILES[k].settings, model, NULL, &problem));
        assert_rows(problem, 2, 3, (double[]){1.5, 1, 0, 7, 0, 1},
                    FILES[k].labelled ? (double[]){0, 1} : NULL);
    }
    wolfe_problem *problem = NULL;
    assert_ok(read_text(folder, "3,red", "", model, NULL, &problem));
    assert_rows(problem, 1, 3, (double[]){3, 0, 1}, NULL);
    assert_error(read_text(folder, "size,color\n1,red\n", "", model, NULL, &problem),
                 WOLFE_ERROR_DATA, "lacks: \"colour\"");
    assert_error(read_text(folder, "1,red,2\n", "", model, NULL, &problem), WOLFE_ERROR_DATA,
                 "cannot be matched");
    assert_error(read_text(folder, "size,colour,size\n1,red,2\n", "", model, NULL, &problem),
                 WOLFE_ERROR_FORMAT, "two columns are named");
    wolfe_model_free(model);
}

static void unseen_and_missing_cells_are_noted(void **folder) {
    wolfe_model *model = pet_model(folder);
    wolfe_problem *problem = NULL;
    notes_text notes = {""};
    assert_ok(read_text(folder, "size,colour,kind\nNA,green,fish\n2,,\n3,pink,dog\n", "", model,
                        &notes, &problem));
    assert_non_null(
        strstr(notes.text, "filled 1 missing cell of \"size\" with 4, first on line 2"));
    assert_non_null(strstr(notes.text, "did not see in 2 rows, first \"green\" on line 2"));
    assert_non_null(strstr(notes.text, "first \"fish\""));
    const double *labels = wolfe_problem_labels(problem);
    assert_true(labels[0] == -1 && isnan(labels[1]) && labels[2] == 0);
    double row[3];
    assert_ok(wolfe_matrix_get_row(wolfe_problem_matrix(problem), 0, row, 3));
    assert_all_near(row, ((double[]){4, 0, 0}), 3, 1e-15);
    wolfe_model *other = NULL;
    assert_error(wolfe_train(problem, NULL, &other), WOLFE_ERROR_DATA, "row 1 has no label");
    wolfe_problem_free(problem);
    wolfe_model_free(model);

    model = model_of(folder, "x,y\n1,a\n2,b\n", "");
    assert_error(read_text(folder, "x,y\n,a\n", "", model, NULL, &problem), WOLFE_ERROR_FORMAT,
                 "train the model with --impute");
    assert_ok(read_text(folder, "x\n5\n6\n", "", model, NULL, &problem));
    assert_rows(problem, 2, 1, (double[]){5, 6}, NULL);
    wolfe_model_free(model);
}

/* Its thirty shops also make the rows sparse. */
static void ids_are_left_out_or_pointed_out(void **folder) {
    enum { COUNT = 90, SHOPS = 30, FEATURES = SHOPS + 1 };
    char text[4096] = "number,code,shop,y\n";
    double *values = ALLOCATE(double, (int64_t)COUNT *FEATURES), labels[COUNT];
    for (int i = 0; i < COUNT; i++) {
        snprintf(text + strlen(text), 32, "%d,C%d,s%02d,%d\n", i, i, i % SHOPS, i % 2);
        values[(int64_t)i * FEATURES] = i;
        values[i * FEATURES + 1 + i % SHOPS] = 1;
        labels[i] = i % 2;
    }
    wolfe_problem *problem = NULL;
    notes_text notes = {""};
    assert_ok(read_text(folder, text, "", NULL, &notes, &problem));
    assert_non_null(strstr(notes.text, "\"number\" counts the rows"));
    assert_non_null(strstr(notes.text, "\"code\" was left out"));
    assert_rows(problem, COUNT, FEATURES, values, labels);
    free(values);
}

static void assert_batches(const char *path, const wolfe_model *model, int64_t count) {
    wolfe_reader *reader = reader_with("");
    wolfe_problem *batch = NULL;
    int64_t seen = 0;
    assert_ok(wolfe_reader_open(reader, path, model));
    while (wolfe_reader_next(reader, 700, &batch) == WOLFE_OK && batch) {
        assert_at_most((double)wolfe_matrix_rows(wolfe_problem_matrix(batch)), 700);
        for (int64_t i = 0; i < wolfe_matrix_rows(wolfe_problem_matrix(batch)); i++, seen++) {
            double value = 0;
            assert_ok(wolfe_matrix_get_row(wolfe_problem_matrix(batch), i, &value, 1));
            assert_near(value, (double)seen + (seen < 2000 ? 1 : 0.5), 0);
        }
        wolfe_problem_free(batch);
    }
    assert_int_equal(seen, count);
    wolfe_reader_free(reader);
}

/* The decimal mark shows only far into the file. */
static void batches_follow_one_another(void **folder) {
    enum { COUNT = 40000 };
    wolfe_model *model = model_of(folder, "x,y\n1,0\n2,1\n", "");
    const file_path path = path_in(*folder, "long");
    for (int table = 0; table < 2; table++) {
        FILE *file = fopen(path.text, "w");
        for (int i = 0; i < COUNT; i++)
            fprintf(file, table ? "%d%s;0\n" : "0 1:%d%s\n", i + (i < 2000),
                    i < 2000 ? ""
                    : table  ? ",5"
                             : ".5");
        fclose(file);
        assert_batches(path.text, model, COUNT);
    }
    wolfe_model_free(model);
}

static void a_model_without_a_schema_takes_numbers(void **folder) {
    wolfe_model *model = model_of(folder, "0 1:1 2:1\n1 1:2 2:3\n", "");
    wolfe_problem *problem = NULL;
    assert_null(wolfe_model_schema(model));
    assert_ok(read_text(folder, "a,b,y\n5,6,1\n", "", model, NULL, &problem));
    assert_rows(problem, 1, 2, (double[]){5, 6}, (double[]){1});
    assert_ok(read_text(folder, "5,6\n", "", model, NULL, &problem));
    assert_rows(problem, 1, 2, (double[]){5, 6}, NULL);
    assert_error(read_text(folder, "5,6,7,8\n", "", model, NULL, &problem), WOLFE_ERROR_DATA,
                 "the model 2 features");
    wolfe_model_free(model);
}

static void training_speaks_of_classes_by_name(void **folder) {
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL;
    wolfe_options *options = options_from("formulation=epsilon-svr");
    assert_ok(read_text(folder, "x,y\n1,cat\n2,cat\n", "", NULL, NULL, &problem));
    assert_error(wolfe_train(problem, NULL, &model), WOLFE_ERROR_DATA, "only one class, \"cat\"");
    assert_error(wolfe_train(problem, options, &model), WOLFE_ERROR_DATA, "\"y\" holds text");
    wolfe_options_free(options);
    wolfe_problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_keeps_the_schema),
        cmocka_unit_test(columns_are_matched_by_name_or_place),
        cmocka_unit_test(unseen_and_missing_cells_are_noted),
        cmocka_unit_test(ids_are_left_out_or_pointed_out),
        cmocka_unit_test(batches_follow_one_another),
        cmocka_unit_test(a_model_without_a_schema_takes_numbers),
        cmocka_unit_test(training_speaks_of_classes_by_name),
    };
    return cmocka_run_group_tests(tests, temp_folder_create, temp_folder_remove);
}
