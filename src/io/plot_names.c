/* What a plot calls its classes and features: their names in a table, or else their numbers. */
#include "base/number.h"
#include "base/text.h"
#include "io/plot_scene.h"

#include <inttypes.h>

#define ELLIPSIS "\xE2\x80\xA6"

/* In characters. A longer name would be set too small to read. */
enum { LONGEST_CLASS_NAME = 22, LONGEST_FEATURE_NAME = 60 };

/* Cuts between characters. */
static plot_name shortened(const char *text, int most_characters) {
    plot_name name;
    const int room = (int)(sizeof name.text - sizeof ELLIPSIS);
    int length = 0;
    for (int end = 0, characters = 0; end <= room && characters <= most_characters; end++) {
        if (!continues_character(text[end]))
            length = end, characters++;
        if (!text[end])
            break;
    }
    wolfe_format_text(name.text, sizeof name.text, "%.*s%s", length, text,
                      text[length] ? ELLIPSIS : "");
    return name;
}

plot_name wolfe_plot_class_name(const scene *plot, const char *before_number, double label) {
    const wolfe_schema *schema = plot->model->schema;
    if (has_class_names(schema) &&
        is_whole_within(label, 0, (double)schema->target->category_count - 1))
        return shortened(schema->target->categories[(int64_t)label], LONGEST_CLASS_NAME);
    plot_name name;
    wolfe_format_text(name.text, sizeof name.text, "%s%s", before_number,
                      wolfe_svg_number(label).text);
    return name;
}

plot_name wolfe_plot_feature_name(const scene *plot, int64_t index) {
    const int64_t feature = index - 1;
    const schema_column *column = wolfe_column_of_feature(plot->model->schema, feature);
    char whole[2 * sizeof(plot_name)];
    if (!column)
        wolfe_format_text(whole, sizeof whole, "feature %" PRId64, index);
    else if (column->category_count == 0)
        return shortened(column->name, LONGEST_FEATURE_NAME);
    else
        wolfe_format_text(whole, sizeof whole, "%s=%s",
                          shortened(column->name, LONGEST_FEATURE_NAME / 2).text,
                          column->categories[feature - column->first_feature]);
    return shortened(whole, LONGEST_FEATURE_NAME);
}
