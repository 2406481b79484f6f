// Wolfe from C++: handles in unique_ptr, a linear machine on sparse rows, and its w and b.
#include <cstdint>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>
#include <wolfe/svm.h>

namespace {

struct Free {
    void operator()(wolfe_matrix *matrix) const {
        wolfe_matrix_free(matrix);
    }
    void operator()(wolfe_problem *problem) const {
        wolfe_problem_free(problem);
    }
    void operator()(wolfe_options *options) const {
        wolfe_options_free(options);
    }
    void operator()(wolfe_model *model) const {
        wolfe_model_free(model);
    }
};

void check(wolfe_status status) {
    if (status != WOLFE_OK)
        throw std::runtime_error(wolfe_last_error());
}

// Calls a function that stores a handle through its last argument, and owns that handle.
template <typename Handle, typename Function, typename... Arguments>
std::unique_ptr<Handle, Free> make(Function function, Arguments... arguments) {
    Handle *handle = nullptr;
    const wolfe_status status = function(arguments..., &handle);
    std::unique_ptr<Handle, Free> owner(handle);
    check(status);
    return owner;
}

void run() {
    // The rows (2, 0), (3, 1), (0, 1) and (0, 3).
    const std::vector<double> values{2, 3, 1, 1, 3};
    const std::vector<std::int32_t> columns{0, 0, 1, 1, 1};
    const std::vector<std::int64_t> offsets{0, 1, 3, 4, 5};
    const std::vector<double> labels{1, 1, -1, -1};

    const auto matrix = make<wolfe_matrix>(wolfe_matrix_csr, values.data(), WOLFE_DOUBLE,
                                           columns.data(), offsets.data(), 4, 2);
    const auto problem = make<wolfe_problem>(wolfe_problem_create, matrix.get(), labels.data());
    const auto options = make<wolfe_options>(wolfe_options_create);
    check(wolfe_options_set(options.get(), "kernel", "linear"));
    const auto model = make<wolfe_model>(wolfe_train, problem.get(), options.get());

    double w[2], b = 0;
    check(wolfe_model_weights(model.get(), 0, w, 2));
    check(wolfe_model_bias(model.get(), 0, &b));
    std::cout.precision(2);
    std::cout << "w = (" << w[0] << ", " << w[1] << "), b = " << b << '\n';
}

} // namespace

int main() {
    try {
        run();
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
