"""Weights for rows and for classes, on the command line."""

import unittest
from pathlib import Path

from program import USAGE, ProgramTest


class Weights(ProgramTest):
    def setUp(self):
        super().setUp()
        self.rows = ["-1 1:1\n", "-1 1:2\n", "-1 1:4\n", "1 1:3\n"]
        Path("data").write_text("".join(self.rows))

    def objective(self, line):
        return self.report(f"train -g 1 -c 0.2 -e 1e-9 {line} model")["dual_objective"]

    def test_each_way_of_weighting_equals_repeating_rows(self):
        Path("repeated").write_text("".join(self.rows[:3] * 2 + self.rows[3:] * 6))
        Path("weights").write_text("2\n2\n2\n6\n")
        Path("halves").write_text("1\n1\n1\n3\n")
        expected = self.objective("repeated")
        self.assertNotAlmostEqual(self.objective("data"), expected)
        for options in [
            "--weights weights",
            "-w-1 2 -w1 6",
            "--class-weight -1=2,+1=6",
            "--class-weight=-1=2 --class-weight 1=6",
            "--class-weight balanced -w-1 3 -w1 3",
            "--balanced -w-1 3 -w1 3",
            "--weights halves -w-1 2 -w1 2",
        ]:
            with self.subTest(options):
                self.assertAlmostEqual(self.objective(f"{options} data"), expected)

    def test_validate_and_tune_score_by_the_weights(self):
        Path("weights").write_text("1\n" * 100 + "0\n" * 50)  # leaves two separable classes
        self.assertLess(self.report("validate iris")["accuracy"], 1)
        self.assertEqual(self.report("validate --weights weights iris")["accuracy"], 1)
        self.assertEqual(self.report("tune --weights weights iris model")["best"]["score"], 1)

    def test_mistakes_on_the_command_line(self):
        for options, message in [
            ("-w 5", "needs its label attached"),
            ("-w1", 'not "-w1 data"'),
            ("-wx 5", 'not "-wx 5"'),
            ("-w1 -5", "0 or more"),
            ("--class-weight 1", "LABEL=W"),
            ("--class-weight 1=2,", "LABEL=W"),
            ("--class-weight 1=2x", "LABEL=W"),
        ]:
            self.refuses(f"train {options} data model", message, USAGE)
        self.refuses("train -w7 2 data model", "labels are -1, 1")
        self.refuses("train -s 3 --balanced data model", "need a classifier")

    def test_mistakes_in_the_file(self):
        for text, message in [
            ("1\n1\n", "weights: expected 4 numbers"),
            ("1\n1\nheavy\n1\n", "weights:3:1"),
            ("1\n-1\n1\n1\n", "weights: the weight of row 1 is -1"),
        ]:
            Path("weights").write_text(text)
            self.refuses("train --weights weights data model", message)
        self.refuses("train --weights weights data weights", "same file as an input")


if __name__ == "__main__":
    unittest.main()
