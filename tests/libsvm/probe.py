"""Prints as JSON what a Python binding of LIBSVM makes of each case. Usage: probe.py MODULE"""

import importlib
import json
import sys
from pathlib import Path
from typing import Any

from clients import CASES

binding = importlib.import_module(sys.argv[1])


def describe(model: Any, data: str, options: str = "") -> dict[str, Any]:
    y, x = binding.svm_read_problem(f"{data}.t")
    labels, _, values = binding.svm_predict(y, x, model, f"-q {options}")
    coefficients = [c for row in model.get_sv_coef() for c in row]
    return {
        "exact": [model.get_labels(), model.get_nr_class(), model.is_probability_model()],
        "vectors": model.get_SV(),
        "numbers": [*labels, *(v for row in values for v in row), *coefficients],
    }


def train(data: str, options: str) -> Any:
    return binding.svm_train(*binding.svm_read_problem(data), f"-q -e 1e-8 {options}")


results = {}
for data, options in CASES:
    model = train(data, options)
    results[options] = describe(model, data)
    results[options]["exact"].append(model.get_sv_indices())

# The first run saves these, and both read them.
for options in ["-s 0", "-s 2"] if "." in sys.argv[1] else ["-s 0"]:
    path = f"{options[-1]}.model"
    if not Path(path).exists():
        binding.svm_save_model(path, train("four", f"-b 1 {options}"))
    results[path] = describe(binding.svm_load_model(path), "four", "-b 1")

on_wolfe = "wolfe-libsvm" in Path("/proc/self/maps").read_text()
print(json.dumps([on_wolfe, results]))
