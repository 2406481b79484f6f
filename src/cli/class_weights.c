/* --class-weight, and svm-train's -wLABEL WEIGHT. */
#include "class_weights.h"

#include "deferred.h"
#include "names.h"

#include <string.h>

enum { MOST_CLASSES_LISTED = 20 };

static exit_code malformed_weight(const option *self, const char *value) {
    return self->label
               ? FAIL(EXIT_USAGE, "a class weight is -wLABEL WEIGHT, as in -w-1 5, not \"-w%s %s\"",
                      self->label, value)
               : malformed(self, value);
}

exit_code set_class_weights(const option *self, const char *value, arguments *given) {
    if (!self->label && strcmp(value, "balanced") == 0) {
        given->keys_given |= UINT64_C(1) << WOLFE_OPTION_BALANCED;
        TRY_LIBRARY(wolfe_options_set_int(given->options, WOLFE_OPTION_BALANCED, 1));
        return EXIT_OK;
    }
    const char *cursor = value;
    double weight = 0;
    const bool well_formed =
        self->label ? take_real(&cursor, &weight) && !*cursor : is_assignment_list(value);
    return well_formed ? defer_option(self, value, given) : malformed_weight(self, value);
}

static exit_code no_such_class(const wolfe_schema *schema, span name) {
    char list[1024] = "";
    for (int k = 0; k <= MOST_CLASSES_LISTED && wolfe_schema_class_name(schema, k); k++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", k > 0 ? ", " : "",
                 k < MOST_CLASSES_LISTED ? wolfe_schema_class_name(schema, k) : "...");
    return FAIL(EXIT_ERROR, "there is a class weight for \"%.*s\", but the classes are %s",
                name.length, name.start, list);
}

static exit_code weigh_class(const arguments *given, const wolfe_schema *schema,
                             const deferred_option *kept, span name, double weight) {
    double label = 0;
    if (!find_label(schema, name, &label))
        return has_class_names(schema) ? no_such_class(schema, name)
                                       : malformed_weight(&kept->option, kept->value);
    if (wolfe_options_set_class_weight(given->options, label, weight) != WOLFE_OK)
        return FAIL(EXIT_USAGE, "the weight of class %.*s must be finite and 0 or more, not %g",
                    name.length, name.start, weight);
    return EXIT_OK;
}

static exit_code apply_one(const arguments *given, const wolfe_schema *schema,
                           const deferred_option *kept) {
    const char *cursor = kept->value, *label = kept->option.label;
    double weight = 0;
    if (label && take_real(&cursor, &weight))
        return weigh_class(given, schema, kept, span_until(label, ""), weight);
    for (span name; take_assignment(&cursor, &name, &weight); take(&cursor, ','))
        TRY(weigh_class(given, schema, kept, name, weight));
    return EXIT_OK;
}

exit_code apply_class_weights(const arguments *given, const wolfe_schema *schema) {
    for (int index = 0; deferred_at(index); index++)
        if (deferred_at(index)->option.apply == set_class_weights)
            TRY(apply_one(given, schema, deferred_at(index)));
    return EXIT_OK;
}
