"""A table's class and feature names, in options, reports, messages and plots."""

import unittest
from pathlib import Path

from picture import Picture
from program import NOT_CERTIFIED, NOT_SEPARABLE, USAGE
from sheets import SPECIES, TableTest, write_table


class ClassWeights(TableTest):
    def objective(self, *words):
        return self.report("train -c 0.01 classes.csv model", *words)["dual_objective"]

    def test_names_do_what_labels_do(self):
        self.train_on_classes(["0", "1"])
        expected = self.objective("--class-weight", "0=2,1=3")
        self.assertNotEqual(self.objective(), expected)
        self.train_on_classes(["<=50K", "high, rising"])
        self.assertEqual(self.objective("--class-weight", "<=50K=2,high, rising=3"), expected)
        self.assertEqual(self.objective("-w<=50K", "2", "-whigh, rising", "3"), expected)

    def test_another_name_is_refused_with_the_real_ones(self):
        for name in ["rose", "0"]:
            self.refuses(f"train --class-weight {name}=2 iris.csv model", ", ".join(SPECIES))


class Reports(TableTest):
    def test_train_and_check(self):
        self.assertEqual(self.report("train iris.csv model")["classes"], SPECIES)
        self.assertIn(", ".join(SPECIES), self.wolfe("train iris.csv model").stdout)
        machine = self.report("check iris.csv model")["machines"][2]
        self.assertEqual([machine["negative"], machine["positive"]], SPECIES[1:])
        self.assertIn(
            "setosa (y = -1) against versicolor", self.wolfe("check iris.csv model").stdout
        )

    def test_inspect(self):
        self.wolfe("train -t 0 mixed.csv model")
        report = self.report("inspect model mixed.csv")
        names = [
            "=".join(filter(None, [feature["column"], feature["category"]]))
            for feature in report["features"]
        ]
        self.assertEqual(sorted(names), ["colour=grün", "colour=red", "colour=青", "depth", "size"])
        (machine,) = report["machines"]
        self.assertEqual({row["label"] for row in machine["rows"]}, {"größer", "小"})
        text = self.wolfe("inspect model mixed.csv").stdout
        for name, weight in zip(names, machine["w"]):
            (line,) = [line for line in text.splitlines() if line.split()[:1] == [name]]
            self.assertAlmostEqual(float(line.split()[1]), weight, places=6)
        self.assertRegex(text, r"\n +0 +小 ")

    def test_a_row_with_no_target_cannot_be_judged(self):
        self.train_on_classes(["a", "b"])
        Path("gap").write_text("x,y\n0,a\n1,\n")
        self.refuses("inspect model gap", "row 1 has no label")

    def test_witness(self):
        line = "train -t 0 -c inf iris.csv model"
        witness = self.report(line, code=NOT_SEPARABLE)["witness"]
        self.assertEqual({row["label"] for row in witness}, set(SPECIES[1:]))
        result = self.wolfe(line, code=NOT_SEPARABLE)
        self.assertRegex(result.stdout, r"\d +virginica +0\.\d")
        self.assertRegex(result.stderr, "versicolor.* and .*virginica")

    def test_messages(self):
        self.refuses("train - model", "only one class.*cat", input="x,y\n1,cat\n2,cat\n")
        self.wolfe("train iris.csv model")
        result = self.wolfe("check -c 100 iris.csv model", code=NOT_CERTIFIED)
        self.assertRegex(result.stderr, "(setosa|versicolor).* and .*(versicolor|virginica)")

    def test_control_characters_are_never_printed(self):
        names = ["a\x1b[2J", "b\x9b\x07\u202e"]
        write_table("data", [["x\x1b", "y\x1b"], *([str(k), names[k % 2]] for k in range(8))])
        for line, code in [
            ("train -t 0 data model", 0),
            ("train -t 0 -c inf data other", NOT_SEPARABLE),
            ("train --class-weight c=1 data other", 1),
            ("validate data", 0),
            ("predict data model out", 0),
            ("inspect model data", 0),
            ("check data model", 0),
        ]:
            for form in ["", "--json"]:
                result = self.wolfe(f"{line} {form}", code=code)
                self.assertNotRegex(result.stdout + result.stderr, "[\x1b\x9b\x07\u202e]")
        self.assertEqual(self.report("inspect model")["classes"], names)


class Plots(TableTest):
    def picture(self, data, *words):
        self.wolfe(f"plot {data} model out.svg", *words)
        return Picture("out.svg")

    def test_names_choose_and_label_what_is_drawn(self):
        self.wolfe("train iris.csv model")
        options = "--features petal_length,4 --hold sepal_width=3 --margins virginica,versicolor"
        picture = self.picture(f"{options} iris.csv")
        self.assertEqual([picture.x.name, picture.y.name], ["petal_length", "petal_width"])
        self.assertEqual(picture.texts("entry")[:3], SPECIES)
        self.assertIn("versicolor against virginica:", " ".join(picture.texts("entry")))
        self.assertIn("Held: sepal_width = 3. Held at its mean: sepal_length = 5.8", picture.notes)
        self.assertAlmostEqual(picture.marks()[0][0][0], 1.4, places=1)

    def test_a_category_is_a_feature(self):
        self.wolfe("train mixed.csv model")
        picture = self.picture("--features size,colour=青 --hold colour=red=0 mixed.csv")
        self.assertEqual(picture.y.name, "colour=青")
        self.assertIn("Held: colour=red = 0.", picture.notes)
        for option in ["features size,colour", "hold width=1", "margins 0,1"]:
            self.refuses(f"plot --{option} mixed.csv model out.svg", "with the model's", USAGE)

    def test_names_stay_text_and_long_ones_are_cut(self):
        self.train_on_classes(["</text>&", "猫" * 200])
        entries = self.picture("classes.csv").texts("entry")
        self.assertEqual(entries[0], "</text>&")
        self.assertRegex(entries[1], "^猫+…$")

    def test_a_row_with_no_target_is_in_no_class(self):
        self.train_on_classes(["a", "b"])
        Path("gap").write_text("x,y\n0,a\n1,b\n0.5,\n")
        self.assertEqual([len(group) for group in self.picture("gap").marks()], [1, 1, 1])


if __name__ == "__main__":
    unittest.main()
