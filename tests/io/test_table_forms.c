/* A table as people save it gives the rows of the clean one, or a message that names the cause. */
#include "tables.h"

#include <zlib.h>

#define ROWS "1.5,1200,red,yes\n-2.25,30,blue,no\n0.125,4500.5,red,no\n4,0,blue,yes\n"
#define CLEAN "size,price,colour,sold\n" ROWS

static const double VALUES[] = {1.5, 1200, 0, 1, -2.25, 30, 1, 0, 0.125, 4500.5, 0, 1, 4, 0, 1, 0};
static const double LABELS[] = {1, 0, 0, 1};

static const struct {
    const char *text, *settings;
} FORMS[] = {
    {CLEAN, ""},
    {ROWS, ""},
    {"\xEF\xBB\xBF" CLEAN, "target=sold"},
    {"size,price,colour,sold\r\n1.5,1200,red,yes\r\n-2.25,30,blue,no\r\n0.125,4500.5,red,no\r\n"
     "4,0,blue,yes",
     ""},
    {"size,price,colour,sold\r1.5,1200,red,yes\r-2.25,30,blue,no\r0.125,4500.5,red,no\r4,0,blue,"
     "yes\r",
     "target=4"},
    {"size;price;colour;sold\n1,5;1.200;red;yes\n-2,25;30;blue;no\n0,125;4.500,5;red;no\n4;0;blue;"
     "yes\n",
     ""},
    {"1,5;1200;red;yes\n-2,25;30;blue;no\n0,125;4 500,5;red;no\n4,0;0,0;blue;yes\n", ""},
    {"size\tprice\tcolour\tsold\n1.5\t1200\tred\tyes\n-2.25\t30\tblue\tno\n0.125\t4500.5\tred\tno\n"
     "4\t0\tblue\tyes\n",
     ""},
    {"\"size\",\"price\",\"colour\",\"sold\"\n\"1,5\",\"1200\",\"red\",\"yes\"\n\"-2,25\",30,blue,"
     "no\n"
     "\"0,125\",\"4500,5\",red,no\n4,0, \"blue\" ,yes\n",
     ""},
    {"size,price,colour,sold\n150%,\"$1,200\",red,yes\n\xE2\x88\x92"
     "2.25,$30.00,blue,no\n"
     "12.5%,\"$4,500.50\",red,no\n+4e0,0 \xE2\x82\xAC,blue,yes\n",
     ""},
    {" size , price ,colour, sold\n\n 1.5 ,1200\xC2\xA0, red ,yes \n,,,\n(2.25),30,blue,no\n  \n"
     "0.125,4500.5,red,no\n4,0,blue,yes\n,,,\n\n",
     "target=SOLD"},
    {"Sales, by shop\nExported: 12:30\n\n" CLEAN, ""},
    {"Sales,,,\nBy:,the shop,,\n,,,\n" CLEAN, ""},
    {"sep=,\n" CLEAN, ""},
    {"# a comment, with, three, commas\n" ROWS, "skip-lines=1"},
    {"Sales\n" ROWS, ""},
    {"size,price,colour,sold,\n1.5,1200,red,yes,\n-2.25,30,blue,no,\n0.125,4500.5,red,no,\n4,0,"
     "blue,yes,\n",
     ""},
    {",size,price,colour,sold\n0,1.5,1200,red,yes\n1,-2.25,30,blue,no\n2,0.125,4500.5,red,no\n"
     "3,4,0,blue,yes\n",
     ""},
    {",size,,price,colour,sold\n,1.5,,1200,red,yes\n,-2.25,,30,blue,no\n,0.125,,4500.5,red,no\n"
     ",4,,0,blue,yes\n",
     ""},
    {"sold,\"a note, long\",size,price,colour\nyes,\"two\nlines, \"\"quoted\"\"\",1.5,1200,red\n"
     "no,5\" wide,-2.25,30,blue\nno,caf\xE9,0.125,4500.5,red\nyes,,4,0,blue\n",
     "target=sold ignore=2"},
    {"2019,2020,colour,sold\n" ROWS, "header=yes"},
    {"2019,2020,colour,sold\n" ROWS, "target=sold"},
};

static void forms_give_the_clean_rows(void **folder) {
    for (int64_t k = 0; k < LENGTH(FORMS); k++) {
        wolfe_problem *problem = NULL;
        assert_ok(read_text(folder, FORMS[k].text, FORMS[k].settings, NULL, NULL, &problem));
        assert_rows(problem, 4, 4, VALUES, LABELS);
    }
}

static void gzip_and_other_encodings(void **folder) {
    const file_path path = path_in(*folder, "data");
    wolfe_problem *problem = NULL;
    gzFile zipped = gzopen(path.text, "wb");
    gzwrite(zipped, "\xFF\xFE", 2);
    for (const char *next = CLEAN; *next; next++)
        gzwrite(zipped, (char[]){*next, 0}, 2);
    gzclose(zipped);
    assert_error(read_file(path.text, "", NULL, NULL, &problem), WOLFE_ERROR_FORMAT, "--encoding");
    assert_ok(read_file(path.text, "encoding=UTF-16", NULL, NULL, &problem));
    assert_rows(problem, 4, 4, VALUES, LABELS);

    assert_ok(
        read_text(folder, "x,y\n1,caf\xE9\n2,th\xE9\n", "encoding=latin1", NULL, NULL, &problem));
    assert_string_equal(wolfe_schema_class_name(wolfe_problem_schema(problem), 0), "caf\xC3\xA9");
    wolfe_problem_free(problem);
}

/* Characters and quoted cells straddle the pieces that the file is read in. */
static void a_long_encoded_file(void **folder) {
    enum { COUNT = 60000 };
    const file_path path = path_in(*folder, "data");
    double *values = ALLOCATE(double, COUNT), *labels = ALLOCATE(double, COUNT);
    FILE *file = fopen(path.text, "wb");
    for (int i = 0; i < COUNT; i++) {
        values[i] = i * 7 % 1000;
        labels[i] = i % 2;
        fprintf(file, "%d,\"%s\r\n.\"\r\n", i * 7 % 1000, i % 2 ? "\x82\xA2" : "\x82\xA0");
    }
    fclose(file);
    wolfe_problem *problem = NULL;
    assert_ok(read_file(path.text, "encoding=SHIFT_JIS", NULL, NULL, &problem));
    assert_string_equal(wolfe_schema_class_name(wolfe_problem_schema(problem), 1),
                        "\xE3\x81\x84\n.");
    assert_rows(problem, COUNT, 1, values, labels);
    free(labels);
    free(values);
}

static const struct {
    const char *text, *settings, *words;
} FAULTS[] = {
    {CLEAN "5,,red,no\n", "",
     "data:6: column 2, \"price\": the value is missing; fill it in, or use --impute"},
    {CLEAN "5,NA,red,no\n", "", "data:6: column 2, \"price\": the value is missing, as \"NA\""},
    {CLEAN "5,1,?,no\n", "", "data:6: column 3, \"colour\": the value is missing"},
    {CLEAN "5,1,red,\n", "impute=on", "data:6: column 4, \"sold\": the value is missing"},
    {CLEAN "5,ten,red,no\n", "", "data:6: column 2, \"price\": \"ten\" is not a number"},
    {CLEAN "5,ten,red,no\n", "impute=on", "\"ten\" is not a number"},
    {CLEAN "5,inf,red,no\n", "", "\"inf\" is not a number"},
    {CLEAN "5,0x10,red,no\n", "", "\"0x10\" is not a number"},
    {CLEAN "5,1e999,red,no\n", "", "beyond double precision"},
    {"abc,1,red,no\n" ROWS, "", "data:1: column 1: \"abc\" is not a number"},
    {",,red,no\n" ROWS, "", "data:1: column 1: the value is missing"},
    {CLEAN "5,1,red,Yes\n", "", "data:6: column 4, \"sold\": \"Yes\" is nearly \"yes\", on line 2"},
    {CLEAN "5,1,red.,no\n", "", "\"red.\" is nearly \"red\""},
    {CLEAN CLEAN, "", "data:6: column 1, \"size\": \"size\" is not a number"},
    {CLEAN "5,1,red\n", "", "data:6: this row has 3 cells, not 4"},
    {CLEAN "5,1,200,red,no\n", "", "data:6: this row has 5 cells, not 4"},
    {CLEAN "5,1,\"red,no\n" ROWS, "", "data:6:5: this quote is not closed"},
    {CLEAN "5,1,\"red,no\n6,2,\"red,no\n", "", "data:7:5: this quote closes one on line 6"},
    {CLEAN "5,\"1,5\",red,no\n", "", "not a number with this file's decimal point"},
    {"x;y\n1.200;a\n3.400;b\n", "", "--decimal"},
    {"x,y\n\"1,200\",a\n\"3,400\",b\n", "", "--decimal"},
    {"0,1,2\n5,3,1\n4,4,0\n", "", "--header"},
    {"2019,2020,colour,sold\n" ROWS, "", "--header"},
    {CLEAN "5,1,caf\xE9,no\n", "", "data:6: column 3, \"colour\": \"caf\\xE9\" is not UTF-8"},
    {CLEAN "\x81", "encoding=ASCII", "starts no character of \"ASCII\""},
    {CLEAN, "encoding=nonesuch", "no encoding"},
    {CLEAN, "target=sale",
     "no column \"sale\" for --target; the columns are 1 to 4: \"size\", \"price\""},
    {CLEAN, "ignore=0", "no column \"0\""},
    {CLEAN, "ignore=sold target=sold", "only one of"},
    {CLEAN, "ignore=1,2,3", "left to learn from"},
    {CLEAN, "weight-column=size", "the weight \"-2.25\" is below 0"},
    {"a,a,colour,sold\n" ROWS, "", "two columns are named \"a\""},
    {"size,price,sold\n", "", "no rows"},
    {"1 1:2\n", "target=1", "this is LIBSVM text"},
};

static void faults_are_named(void **folder) {
    for (int64_t k = 0; k < LENGTH(FAULTS); k++) {
        wolfe_problem *problem = NULL;
        const wolfe_status status =
            read_text(folder, FAULTS[k].text, FAULTS[k].settings, NULL, NULL, &problem);
        assert_error(status < 0 ? WOLFE_ERROR_FORMAT : status, WOLFE_ERROR_FORMAT, FAULTS[k].words);
        assert_null(problem);
    }
}

static void settings_settle_what_is_ambiguous(void **folder) {
    wolfe_problem *problem = NULL;
    assert_ok(read_text(folder, "x;y\n1.200;0\n3.400;1\n", "decimal=comma", NULL, NULL, &problem));
    assert_rows(problem, 2, 1, (double[]){1200, 3400}, (double[]){0, 1});
    assert_ok(read_text(folder, "x;y\n1.200;0\n3.400;1\n", "decimal=.", NULL, NULL, &problem));
    assert_rows(problem, 2, 1, (double[]){1.2, 3.4}, (double[]){0, 1});
    assert_ok(read_text(folder, "0,1,2\n5,3,1\n", "header=no", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){0, 1, 5, 3}, (double[]){2, 1});
    assert_ok(read_text(folder, "x,y\nNA,1\nEU,2\n", "missing=-", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){0, 1, 1, 0}, (double[]){1, 2});
    assert_ok(
        read_text(folder, "x,y\n7,1\n10,2\n", "categorical=x target=none", NULL, NULL, &problem));
    assert_rows(problem, 2, 3, (double[]){0, 1, 1, 1, 0, 2}, NULL);
}

static void near_spellings_can_be_kept_apart(void **folder) {
    wolfe_problem *problem = NULL;
    assert_ok(read_text(folder, "x,y\nA,1\na,2\n", "", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){1, 0, 0, 1}, (double[]){1, 2});
    assert_ok(read_text(folder, "x,y\nMb,1\nMB,2\n", "categorical=x", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){0, 1, 1, 0}, (double[]){1, 2});
    notes_text notes = {""};
    assert_ok(
        read_text(folder, CLEAN ROWS ROWS ROWS ROWS "1,1,red,yse\n", "", NULL, &notes, &problem));
    assert_non_null(strstr(notes.text, "\"sold\" has the class \"yse\" only on line 22"));
    wolfe_problem_free(problem);
}

static void times_of_day_are_not_pairs(void **folder) {
    wolfe_problem *problem = NULL;
    assert_ok(read_text(folder, "1\t12:30\t0\n2\t12:30\t1\n", "", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){1, 1, 2, 1}, (double[]){0, 1});
    assert_ok(read_text(folder, "0\t2:30\n1\t1:5\n", "", NULL, NULL, &problem));
    assert_rows(problem, 2, 2, (double[]){0, 30, 5, 0}, (double[]){0, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_give_the_clean_rows),
        cmocka_unit_test(gzip_and_other_encodings),
        cmocka_unit_test(a_long_encoded_file),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(settings_settle_what_is_ambiguous),
        cmocka_unit_test(near_spellings_can_be_kept_apart),
        cmocka_unit_test(times_of_day_are_not_pairs),
    };
    return cmocka_run_group_tests(tests, temp_folder_create, temp_folder_remove);
}
