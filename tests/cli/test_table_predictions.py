"""Predictions for a table: matching its columns, the CSV that is written, and the scores."""

import math
import os
import pty
import unicodedata
import unittest
from pathlib import Path

from sheets import SPECIES, TableTest, mixed_rows, read_table, with_decimal_commas, write_table


def cells(report):
    return {(cell["actual"], cell["predicted"]): cell["rows"] for cell in report["confusion"]}


class Columns(TableTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train mixed.csv model")

    def test_any_order_with_others_and_without_the_target(self):
        expected = self.wolfe("predict --values mixed.csv model").stdout
        write_table("moved", [[row[2], "note", row[1], row[0]] for row in mixed_rows()])
        result = self.wolfe("predict --values moved model")
        self.assertEqual(result.stdout, expected)
        self.assertNotIn("accuracy", result.stderr)

    def test_a_missing_column_is_named(self):
        write_table("short", [row[1:] for row in mixed_rows()])
        self.refuses("predict short model out", "size")

    def test_an_unseen_category_is_noted(self):
        result = self.wolfe("predict - model", input="size,colour,depth\n1,mauve,0\n")
        self.assertEqual(result.stdout, "prediction\n小\n")
        self.assertIn("mauve", result.stderr)


class Output(TableTest):
    def output(self, line, separator=","):
        self.wolfe(line, "out")
        return read_table("out", separator)

    def test_details_have_named_columns(self):
        self.wolfe("train -b 1 iris.csv model")
        for option, prefix in [("--probability", "probability"), ("--scores", "score")]:
            header, *rows = self.output(f"predict {option} iris.csv model")
            self.assertEqual(header, ["prediction", *(f"{prefix}_{name}" for name in SPECIES)])
            self.assertEqual(len(rows), 150)
            for name, *details in rows:
                self.assertEqual(name, max(zip(map(float, details), SPECIES))[1])
        header, *rows = self.output("predict --values iris.csv model")
        self.assertEqual(
            header[1::2], ["value_versicolor_vs_setosa", "value_virginica_vs_versicolor"]
        )
        self.assertEqual([float(row[1]) > 0 for row in rows[:100]], [False] * 50 + [True] * 50)
        self.wolfe("train --multiclass ovr iris.csv model")
        self.assertEqual(
            self.output("predict --values iris.csv model")[0][1], "value_setosa_vs_rest"
        )

    def test_one_class_probabilities(self):
        self.wolfe("train -s 2 -b 1 --ignore species iris.csv model")
        header, *rows = self.output("predict -b 1 iris.csv model")
        self.assertEqual(header, ["prediction", "probability_inside", "probability_outside"])
        self.assertEqual({row[0] for row in rows}, {"1", "-1"})
        self.assertTrue(all(math.isclose(float(p) + float(q), 1) for _, p, q in rows))

    def test_the_separator_and_decimal_mark_are_those_of_the_input(self):
        self.wolfe("train -s 3 --target size mixed.csv model")
        expected = self.output("predict --values mixed.csv model")
        self.assertEqual(expected[0], ["prediction", "value"])
        for separator in ",;\t":
            for convert in [list, with_decimal_commas]:
                write_table("form", convert(mixed_rows()), delimiter=separator)
                found = self.output("predict --values form model", separator)
                self.assertEqual(found, convert(expected))

    def test_text_stays_text(self):
        plain = ["a,b", "c;d", 'say "no"', "two\nlines", "x=1", "-1", "+2.5", "ß"]
        formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)", "-1-1", "-", "-inf"]
        self.train_on_classes(plain + formulas)
        header, *rows = self.output("predict --scores classes.csv model")
        self.assertEqual([row[0] for row in rows[::5]], plain + [f"'{text}" for text in formulas])
        self.assertEqual(header[1:], [f"score_{name}" for name in sorted(plain + formulas)])

    def test_numeric_labels_stay_numbers(self):
        self.train_on_classes(["-1", "+1"])
        self.assertEqual(
            self.wolfe("predict - model", input="x\n0\n1\n").stdout, "prediction\n-1\n1\n"
        )

    def test_control_characters_reach_a_file_but_no_terminal(self):
        self.train_on_classes(["a\x1b[2J", "b"])
        self.assertEqual(self.output("predict classes.csv model")[1], ["a\x1b[2J"])
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with open(terminal) as stream:
            self.wolfe("predict - model", input="x\n0\n", stdout=stream)
            shown = b""
            while shown.count(b"\n") < 2:
                shown += os.read(screen, 100)
        self.assertEqual(shown.decode().split(), ["prediction", "a\ufffd[2J"])

    def test_validate_writes_the_same_layout(self):
        write_table("form", with_decimal_commas(mixed_rows()), delimiter=";")
        Path("folds").write_text("-1\n" + "0\n1\n" * 17 + "0\n")
        header, never_held_out, *rows = self.output("validate -b 1 --fold-file folds form", ";")
        self.assertEqual(header, ["prediction", "probability_größer", "probability_小"])
        self.assertEqual(never_held_out, [""] * 3)
        self.assertEqual({row[0] for row in rows}, {"größer", "小"})
        self.assertRegex(rows[0][1], r"^0,\d+$")
        self.assertEqual(self.output("validate --fold-file folds form")[:2], [["prediction"], [""]])


class Scores(TableTest):
    def test_empty_targets_are_not_scored_and_unseen_classes_are_wrong(self):
        self.train_on_classes(["cat", "dog"])
        Path("test").write_text("x,y\n0,cat\n1,cat\n1,dog\n1,\n0,emu\n")
        report = self.report("predict test model out")
        self.assertEqual([report[key] for key in ["rows", "scored", "correct"]], [5, 4, 2])
        self.assertEqual((report["accuracy"], report["balanced_accuracy"]), (0.5, 0.5))
        self.assertEqual(
            cells(report),
            {("cat", "cat"): 1, ("cat", "dog"): 1, ("dog", "dog"): 1, (None, "cat"): 1},
        )
        self.assertEqual(Path("out").read_text().split()[1:], ["cat", "dog", "dog", "dog", "cat"])
        result = self.wolfe("predict test model out")
        self.assertIn("1 row has no label", result.stdout)
        self.assertRegex(result.stdout, r"\(unseen\) +1 +0 ")
        self.assertIn("emu", result.stderr)

    def test_regression_skips_empty_targets(self):
        self.wolfe("train -s 3 -t 0 -p 0 -c 100 - model", input="x,y\n0,0\n1,2\n2,4\n")
        report = self.report("predict - model", input="x,y\n1,3\n5,\n2,7\n")
        self.assertEqual((report["rows"], report["scored"]), (3, 2))
        for key, value in [("mse", 5), ("mae", 2), ("r2", -0.25)]:
            self.assertAlmostEqual(report[key], value, places=2)

    def test_the_matrix_lines_up_in_any_script(self):
        def width(line):
            wide = sum(unicodedata.east_asian_width(letter) == "W" for letter in line)
            return len(line) + wide - sum(bool(unicodedata.combining(letter)) for letter in line)

        self.train_on_classes(["猫", "собака", "cafe\u0301", "ねずみ"])
        matrix = self.wolfe("predict classes.csv model out").stdout.split("\n\n")[1].splitlines()
        self.assertEqual([width(line) for line in matrix], [width(matrix[0])] * 5)

    def test_many_classes_get_their_commonest_mistakes(self):
        self.train_on_classes([f"c{k}" for k in range(60)])
        self.assertIn("no class was mistaken", self.wolfe("predict classes.csv model out").stdout)
        wrong = [[str(k + 1), f"c{k}"] for k in range(15) for _ in range(k + 1)]
        write_table("test", [["x", "y"], *wrong])
        lines = self.wolfe("predict test model out").stdout.split("mistakes:\n")[1].splitlines()
        self.assertEqual(lines[0].strip(), "15  c14 predicted as c15")
        self.assertEqual([int(line.split()[0]) for line in lines[:10]], list(range(15, 5, -1)))
        self.assertEqual(lines[10:], ["and 5 more; --json lists them all"])
        self.assertEqual(len(cells(self.report("predict test model"))), 15)


if __name__ == "__main__":
    unittest.main()
