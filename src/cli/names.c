/* Classes and features in the user's own words. */
#include "names.h"

#include "text.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *label_text(const wolfe_schema *schema, double label, number_text *room) {
    const char *name = wolfe_schema_class_name(schema, label);
    if (name)
        return name;
    if (has_class_names(schema) && !isnan(label))
        return UNSEEN_CLASS;
    *room = format_number(label);
    return room->text;
}

int widest_label(const wolfe_schema *schema, const double *labels, int64_t count, int least) {
    for (int64_t k = 0; k < count; k++)
        least = wider(least, text_width(LABEL_TEXT(schema, labels[k])));
    return least;
}

void json_label(json_writer *json, const char *key, const wolfe_schema *schema, double label) {
    if (has_class_names(schema))
        json_string(json, key, wolfe_schema_class_name(schema, label));
    else
        json_real(json, key, label);
}

void json_classes(json_writer *json, const wolfe_model *model) {
    json_begin_array(json, "classes");
    for (int64_t k = 0; k < wolfe_model_class_count(model); k++)
        json_label(json, NULL, wolfe_model_schema(model), wolfe_model_classes(model)[k]);
    json_end_array(json);
}

int feature_width(const wolfe_schema *schema, int64_t feature) {
    const char *category = wolfe_schema_feature_category(schema, feature);
    return text_width(wolfe_schema_feature_column(schema, feature)) +
           (category ? 1 + text_width(category) : 0);
}

void print_feature(const wolfe_schema *schema, int64_t feature) {
    const char *category = wolfe_schema_feature_category(schema, feature);
    print_text(stdout, wolfe_schema_feature_column(schema, feature));
    if (category) {
        putchar('=');
        print_text(stdout, category);
    }
}

void json_features(json_writer *json, const wolfe_schema *schema) {
    json_begin_array(json, "features");
    for (int64_t feature = 0; feature < wolfe_schema_feature_count(schema); feature++) {
        json_begin_object(json, NULL);
        json_string(json, "column", wolfe_schema_feature_column(schema, feature));
        json_string(json, "category", wolfe_schema_feature_category(schema, feature));
        json_real(json, "fill", wolfe_schema_feature_fill(schema, feature));
        json_end_object(json);
    }
    json_end_array(json);
}

/* Steps over the word if the text starts with it. */
static bool take_word(span *text, const char *word) {
    const int length = (int)strlen(word);
    if (length > text->length || memcmp(text->start, word, (size_t)length) != 0)
        return false;
    *text = (span){text->length - length, text->start + length};
    return true;
}

bool find_label(const wolfe_schema *schema, span text, double *label) {
    if (!has_class_names(schema)) {
        const char *cursor = text.start;
        return take_real(&cursor, label) && cursor == text.start + text.length;
    }
    char *name = strndup(text.start, (size_t)text.length);
    *label = name ? wolfe_schema_class_label(schema, name) : NAN;
    free(name);
    return !isnan(*label);
}

static bool names_feature(const wolfe_schema *schema, int64_t feature, span text) {
    const char *category = wolfe_schema_feature_category(schema, feature);
    return take_word(&text, wolfe_schema_feature_column(schema, feature)) &&
           (!category || (take_word(&text, "=") && take_word(&text, category))) && text.length == 0;
}

bool find_feature(const wolfe_schema *schema, span text, int64_t *index) {
    for (*index = 1; *index <= wolfe_schema_feature_count(schema); ++*index)
        if (names_feature(schema, *index - 1, text))
            return true;
    if (text.length == 0 || strspn(text.start, "0123456789") != (size_t)text.length)
        return false;
    errno = 0;
    *index = strtoll(text.start, NULL, 10);
    return errno == 0;
}

bool take_assignment(const char **cursor, span *name, double *value) {
    for (const char *sign = strchr(*cursor, '='); sign; sign = strchr(sign + 1, '=')) {
        const char *end = sign + 1;
        if (sign > *cursor && take_real(&end, value) && (*end == ',' || *end == '\0')) {
            *name = (span){(int)(sign - *cursor), *cursor};
            *cursor = end;
            return true;
        }
    }
    return false;
}

bool is_assignment_list(const char *text) {
    span name;
    double value = 0;
    do
        if (!take_assignment(&text, &name, &value))
            return false;
    while (take(&text, ','));
    return true;
}
