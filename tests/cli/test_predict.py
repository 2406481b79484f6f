"""wolfe predict: where predictions and accuracy go, and how labels are written."""

import unittest
from pathlib import Path

from program import ProgramTest, numbers

PREDICTIONS = "-1\n1\n1\n-1\n"
ACCURACY = """accuracy 75% (3 of 4)
balanced accuracy 83.3333%

actual \\ predicted  -1  1  recall
-1                   2  1   66.7%
1                    0  1  100.0%
"""


class Predict(ProgramTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train -t 0 - model", input="-1 1:1\n1 1:3\n")
        Path("test").write_text("-1 1:0\n1 1:4\n-1 1:5\n-1 1:1.5\n")

    def streams(self, line):
        result = self.wolfe(line)
        return result.stdout, result.stderr

    def test_output_gets_the_predictions(self):
        self.assertEqual(self.streams("predict --threads 1 -b 0 test model out"), (ACCURACY, ""))
        self.assertEqual(Path("out").read_text(), PREDICTIONS)

    def test_standard_output_gets_the_predictions_alone(self):
        for output in ["", "-", "/dev/stdout"]:
            self.assertEqual(self.streams(f"predict test model {output}"), (PREDICTIONS, ACCURACY))
        self.assertEqual(self.streams("predict -q test model"), (PREDICTIONS, ""))

    def test_json(self):
        for output in ["", "out"]:
            report = self.report(f"predict test model {output}")
            self.assertGreater(report.pop("predict_seconds"), 0)
            self.assertAlmostEqual(report.pop("balanced_accuracy"), 5 / 6)
            cells = [tuple(cell.values()) for cell in report.pop("confusion")]
            self.assertEqual(cells, [(-1, -1, 2), (-1, 1, 1), (1, 1, 1)])
            self.assertEqual(report, {"rows": 4, "scored": 4, "correct": 3, "accuracy": 0.75})
        self.assertEqual(Path("out").read_text(), PREDICTIONS)

    def test_rows_without_labels_have_no_accuracy(self):
        Path("unlabelled").write_text("1:0\n1:4\n")
        self.assertEqual(self.streams("predict unlabelled model"), ("-1\n1\n", ""))
        self.assertNotIn("accuracy", self.report("predict unlabelled model"))

    def test_labels_are_written_in_the_shortest_text_that_reads_back(self):
        labels = ["0.2", "100", "3000000000", "-7.5", "0.30000000000000004", "1e-310", "1e+300"]
        Path("data").write_text("".join(f"{y} 1:{x}\n" for x, y in enumerate(labels, start=1)))
        self.wolfe("train -g 1 data model")
        self.assertEqual(self.wolfe("predict data model").stdout.split(), labels)

    def test_values_follow_the_prediction(self):
        lines = numbers(self.wolfe("predict --values test model").stdout)
        for (label, value), x in zip(lines, [0, 4, 5, 1.5]):
            self.assertAlmostEqual(value, x - 2, places=6)
            self.assertEqual(label, 1 if x > 2 else -1)
        self.assertEqual(len(lines), 4)

    def test_scores_have_a_header_and_peak_at_the_prediction(self):
        for multiclass in ["ovo", "ovr"]:
            self.wolfe(f"train --multiclass {multiclass} iris model")
            header, rest = self.wolfe("predict --scores iris model").stdout.split("\n", 1)
            self.assertEqual(header, "labels 1 2 3")
            peaks = [[1 + scores.index(max(scores))] for _, *scores in numbers(rest)]
            self.assertEqual(peaks, numbers(self.wolfe("predict iris model").stdout))
        self.assertEqual(self.wolfe("predict --values iris model").stdout, rest)

    def test_what_the_model_lacks_is_refused(self):
        self.refuses("predict -b 1 test model out", "no probabilities; train it with -b 1")
        self.wolfe("train -s 3 iris model")
        self.refuses("predict --scores iris model out", "not a classifier")


if __name__ == "__main__":
    unittest.main()
