"""wolfe train: its reports, its formats, stopping short and being interrupted."""

import os
import subprocess
import unittest
from pathlib import Path

from program import NOT_CONVERGED, ProgramTest


class Reports(ProgramTest):
    def test_json_holds_the_closed_form_answer(self):
        # Points at 1 and 3 give w = 1, so the dual objective is w^2 / 2.
        Path("two").write_text("-1 1:1\n1 1:3\n")
        report = self.report("train -t 0 two model")
        self.assertAlmostEqual(report.pop("dual_objective"), 0.5, places=6)
        self.assertLessEqual(report.pop("kkt_violation"), 1e-3)
        self.assertGreater(report.pop("train_seconds"), 0)
        self.assertGreater(report.pop("iterations"), 0)
        expected = {"model": "model", "rows": 2, "columns": 1, "classes": [-1, 1], "gamma": None}
        expected |= {"support_vectors": 2, "converged": True, "status": "ok"}
        expected |= {"scale": "none", "hint": None}
        self.assertEqual(report, expected)

    def test_json_escapes_any_file_name(self):
        name = 'a"b\\c\n\x01é語🌸'
        self.assertEqual(self.report("train iris", name)["model"], name)
        for invalid in [
            b"\xff",
            b"\xe0\x80\x80",
            b"\xed\xa0\x80",
            b"\xf4\x90\x80\x80",
            b"\xe8\xaa",
        ]:
            report = self.report("train iris", os.fsdecode(invalid))
            self.assertEqual(report["model"], "\ufffd" * len(invalid))

    def test_summary_goes_to_standard_output_unless_quiet(self):
        result = self.wolfe("train -g 0.5 iris model")
        self.assertRegex(result.stdout, r"(?s)rows +150\n.*classes +3\ngamma +0.5\n.*\(converged\)")
        self.assertEqual(result.stderr, "")
        quiet = self.wolfe("train -q iris model")
        self.assertEqual(quiet.stdout + quiet.stderr, "")

    def test_data_may_come_from_standard_input(self):
        self.wolfe("train iris model")
        self.wolfe("train - piped", input=Path("iris").read_text())
        self.assertEqual(Path("piped").read_bytes(), Path("model").read_bytes())


class LibsvmFormat(ProgramTest):
    def test_models_pass_to_and_from_libsvm(self):
        self.wolfe("train --format libsvm iris ours")
        subprocess.run(["svm-train", "-q", "iris", "theirs"], check=True)
        for model in ["ours", "theirs"]:
            subprocess.run(["svm-predict", "-q", "iris", model, "expected"], check=True)
            self.assertEqual(self.wolfe("predict iris", model).stdout, Path("expected").read_text())

    def test_a_label_that_it_cannot_hold_is_refused_before_training(self):
        for label in ["0.5", "2147483648", "-2147483649"]:
            Path("one-class").write_text(f"{label} 1:1\n")  # training would fail differently
            self.refuses("train --format libsvm one-class model", f"label {label} is not a 32-bit")
        Path("extremes").write_text("2147483647 1:1\n-2147483648 1:2\n")
        self.wolfe("train --format libsvm extremes model")


class StoppingShort(ProgramTest):
    def test_a_model_that_has_not_converged_is_saved(self):
        report = self.report("train --max-iterations 1 iris model", code=NOT_CONVERGED)
        self.assertIs(report["converged"], False)
        self.assertEqual(report["status"], "iteration limit reached")
        self.assertGreater(report["kkt_violation"], 1e-3)
        self.assertEqual(self.report("predict iris model")["rows"], 150)
        quiet = self.wolfe("train -q --max-iterations 1 iris model", code=NOT_CONVERGED)
        self.assertIn("not converged", quiet.stderr)

    def test_a_signal_stops_training_and_keeps_the_earlier_model(self):
        self.stops_at_a_signal("train", "model was not written")


class Hints(ProgramTest):
    def hint(self, options, rows):
        return self.report(f"train {options} - model", input=rows)["hint"]

    def test_a_gamma_that_is_far_too_large_or_small(self):
        rows = "1 1:1000\n-1 1:3000\n"
        self.assertIn("nearly the identity", self.hint("-g 1", rows))
        self.assertIn("nearly the identity", self.hint("-g 1", rows + "-1 1:1000\n"))
        self.assertIn("nearly constant", self.hint("-g 1e-12", rows))
        self.assertRegex(self.wolfe("train -g 1 - model", input=rows).stdout, "hint .*identity")
        for options in ["", "-g 1 -t 0", "-g 1 --scale standard"]:
            self.assertIsNone(self.hint(options, rows))

    def test_features_of_wildly_different_sizes(self):
        rows = "1 1:1 2:1e6\n-1 1:2 2:3e6\n1 1:1.5 2:2e6\n"
        self.assertIn("scale them", self.hint("", rows))
        self.assertIsNone(self.hint("--scale auto", rows))
        self.assertIsNone(self.hint("", "1 1:1 2:1700000001\n-1 1:2 2:1700000003\n"))

    def test_ordinary_data_has_none(self):
        self.assertNotIn("hint", self.wolfe("train iris model").stdout)
        self.assertIsNone(self.hint("-s 2", "1:1\n"))


if __name__ == "__main__":
    unittest.main()
