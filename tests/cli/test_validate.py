"""wolfe validate, and train -v."""

import math
import statistics
import unittest
from pathlib import Path

from program import NOT_CONVERGED, ProgramTest, numbers

CLASSIFICATION = {"accuracy", "balanced_accuracy", "f1", "roc_auc"}
ALWAYS = {"rows", "converged", "status", "hint", "validate_seconds"}


class Validate(ProgramTest):
    def test_predictions_are_those_of_training_without_each_fold(self):
        rows = Path("iris").read_text().splitlines(keepends=True)
        Path("folds").write_text("0\n1\n-1\n" * 50)
        options = "-c 0.1 --scale standard"
        report = self.report(f"validate {options} --fold-file folds iris out")
        predictions = Path("out").read_text().split()
        correct = 0
        for fold in [0, 1]:
            rest = "".join(row for number, row in enumerate(rows) if number % 3 != fold)
            self.wolfe(f"train {options} - model", input=rest)
            correct += self.report("predict - model held", input="".join(rows[fold::3]))["correct"]
            self.assertEqual(predictions[fold::3], Path("held").read_text().split())
        self.assertEqual(set(predictions[2::3]), {"nan"})
        self.assertAlmostEqual(report["accuracy"], correct / 100)

    def test_every_metric_that_applies_is_reported(self):
        for options, metrics in [
            ("", CLASSIFICATION),
            ("-b 1", CLASSIFICATION | {"log_loss"}),
            ("-s 3", {"mse", "mae", "r2"}),
        ]:
            self.assertEqual(set(self.report(f"validate {options} iris")), metrics | ALWAYS)
            lines = self.wolfe(f"validate {options} iris").stdout.replace("-", "_").splitlines()
            self.assertEqual({line.split()[0] for line in lines}, metrics | {"rows", "seconds"})

    def test_probabilities_and_scores_are_laid_out_as_by_predict(self):
        report = self.report("validate -b 1 iris out")
        header, rest = Path("out").read_text().split("\n", 1)
        losses = [-math.log(line[1 + row // 50]) for row, line in enumerate(numbers(rest))]
        self.assertAlmostEqual(report["log_loss"], statistics.mean(losses))
        result = self.wolfe("validate --scores iris -")
        self.assertEqual([header, result.stdout.split("\n")[0]], ["labels 1 2 3"] * 2)
        self.assertIn("accuracy", result.stderr)

    def test_one_class_scores_are_decision_values(self):
        lines = numbers(self.wolfe("validate -s 2 --scores iris -").stdout)
        self.assertEqual({(label, value > 0) for label, value in lines}, {(1, True), (-1, False)})

    def test_train_with_v_is_the_same_and_follows_the_seed(self):
        def score(line):
            return self.report(f"{line} iris")["roc_auc"]

        self.assertEqual(score("train -v 3 --seed 1"), score("validate --folds 3 --seed 1"))
        self.assertNotEqual(score("train -v 3 --seed 1"), score("train -v 3 --seed 2"))
        self.assertNotEqual(score("train -v 3"), score("train -v 4"))

    def test_bad_input_is_named(self):
        for first, message in [("0.5", "row 0, 0.5, is not"), ("-2", "row 0 is -2")]:
            Path("folds").write_text(f"{first}\n" + "1\n" * 149)
            self.refuses("validate --fold-file folds iris out", f"folds: the fold of {message}")
        self.refuses("validate iris iris", "same file as an input")
        self.refuses("validate -s 2 -", "needs labels", input="1:1\n1:2\n")

    def test_stopping_short(self):
        report = self.report("validate --max-iterations 1 iris", code=NOT_CONVERGED)
        self.assertIs(report["converged"], False)
        self.refuses("validate --time-limit 1e-9 iris out", "time limit")
        self.stops_at_a_signal("validate", "nothing was written")


if __name__ == "__main__":
    unittest.main()
