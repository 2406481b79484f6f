"""Tables as people save them: each form gives the clean file's result, and the column options."""

import csv
import gzip
import unittest
from pathlib import Path

from program import USAGE
from sheets import TableTest, mixed_rows, read_table, table_text, with_decimal_commas, write_table

ROWS = mixed_rows()
CLEAN = table_text(ROWS)
COMMAS = with_decimal_commas(ROWS)
BODY = table_text(ROWS[1:])
EXPORT = "\ufeffReport;;;\r\n\r\n" + table_text(COMMAS, delimiter=";", lineterminator="\r\n")

# The bytes of each form, and the options that it needs.
FORMS = {
    "no header": (BODY.encode(), ""),
    "semicolons": (table_text(ROWS, delimiter=";").encode(), ""),
    "tabs": (table_text(ROWS, delimiter="\t").encode(), ""),
    "decimal commas": (table_text(COMMAS, delimiter=";").encode(), ""),
    "decimal commas and tabs": (table_text(COMMAS, delimiter="\t").encode(), ""),
    "decimal commas in quotes": (table_text(COMMAS).encode(), ""),
    "quotes": (table_text(ROWS, quoting=csv.QUOTE_ALL).encode(), ""),
    "a BOM": (CLEAN.encode("utf-8-sig"), ""),
    "CRLF": (CLEAN.replace("\n", "\r\n").encode(), ""),
    "CR": (CLEAN.replace("\n", "\r").encode(), ""),
    "no last line end": (CLEAN.rstrip().encode(), ""),
    "blank rows": (("\n" + CLEAN.replace("小\n", "小\n\n,,,\n")).encode(), ""),
    "title rows": (("Survey of 2020\nAll sites,,,\n\n" + CLEAN).encode(), ""),
    "lines to skip": (("a,b,c,d\n" + CLEAN).encode(), "--skip-lines 1"),
    "stray spaces": (CLEAN.replace(",", " ,  ").replace("\n", " \n ").encode(), ""),
    "gzip": (gzip.compress(CLEAN.encode()), ""),
    "UTF-16": (CLEAN.encode("utf-16"), "--encoding UTF-16"),
    "GB18030": (CLEAN.encode("gb18030"), "--encoding GB18030"),
    "all at once": (gzip.compress(EXPORT.encode()), ""),
    "all named": (
        EXPORT.encode(),
        "--data-format table --separator semicolon --decimal comma --header yes --skip-lines 2",
    ),
}


class Forms(TableTest):
    def result(self, data, options="", **how):
        """The model's figures, and its decision values for the clean rows."""
        report = self.report(f"train {options} {data} model", **how)
        self.wolfe("predict --values - model out", input=BODY)
        return report["rows"], report["classes"], report["dual_objective"], read_table("out")

    def test_each_trains_the_model_of_the_clean_file(self):
        expected = self.result("mixed.csv")
        self.assertEqual(expected[:2], (36, ["größer", "小"]))
        for name, (content, options) in FORMS.items():
            with self.subTest(name):
                Path("form").write_bytes(content)
                self.assertEqual(self.result("form", options), expected)
                with open("form") as data:
                    self.assertEqual(self.result("-", options, stdin=data), expected)

    def test_each_is_predicted_as_the_clean_file_is(self):
        self.wolfe("train -c 100 --scale standard mixed.csv model")
        for name, (content, options) in FORMS.items():
            with self.subTest(name):
                Path("form").write_bytes(content)
                self.assertEqual(self.report(f"predict {options} form model out")["correct"], 36)
                self.assertEqual(read_table("out")[1:], [row[-1:] for row in ROWS[1:]])

    def test_iris_gives_the_model_of_its_libsvm_text(self):
        table, text = self.report("train iris.csv model"), self.report("train iris model")
        self.assertAlmostEqual(table["dual_objective"], text["dual_objective"], places=4)

    def test_every_command_takes_the_settings(self):
        Path("wide").write_bytes(CLEAN.encode("utf-16"))
        self.wolfe("train mixed.csv model")
        for line in [
            "train wide other",
            "tune wide other",
            "validate wide",
            "predict wide model",
            "check wide model",
            "inspect model wide",
            "inspect --hyperplane 1,0,0,0,0;0 wide",
            "qp wide dual",
            "plot wide model out.svg",
        ]:
            self.refuses(line, "--encoding")
            self.wolfe(f"{line} --encoding UTF-16")


class Columns(TableTest):
    def objective(self, line):
        return self.report(f"train -e 1e-9 {line} model")["dual_objective"]

    def test_the_report_names_the_target(self):
        for command in [
            "train mixed.csv m",
            "tune mixed.csv m",
            "validate mixed.csv",
            "qp mixed.csv d",
        ]:
            self.assertRegex(self.wolfe(command).stdout, r"(?m)^target +kind \(the last column")
            self.assertRegex(self.wolfe(f"{command} --target 4").stdout, r"(?m)^target +kind$")
            report = self.report(command)
            self.assertEqual((report["target"], report["target_by_default"]), ("kind", True))
        self.assertNotIn("target", self.report("train iris model"))

    def test_target_and_ignore_go_by_name_or_number(self):
        names = ["id", *(f"r{k}" for k in range(36))]
        write_table("moved", [[row[-1], *row[:-1], name] for row, name in zip(ROWS, names)])
        for options in ["--target kind --ignore id", "--target 1 --ignore 5"]:
            self.assertEqual(self.objective(f"{options} moved"), self.objective("mixed.csv"))
        self.refuses("train --target sort moved model", "sort")

    def test_a_weight_column_equals_repeated_rows(self):
        write_table("weighted", [[w, *row] for w, row in zip(["w", "3"] + ["1"] * 35, ROWS)])
        write_table("repeated", ROWS + [ROWS[1]] * 2)
        expected = self.objective("repeated")
        self.assertAlmostEqual(self.objective("--weight-column w weighted"), expected)
        self.wolfe("check --weight-column w weighted model")

    def test_missing_cells_need_impute_and_then_are_noted(self):
        Path("gaps").write_text("x,y\n1,a\nNA,a\n2,a\n9,b\n")
        Path("filled").write_text("x,y\n1,a\n4,a\n2,a\n9,b\n")
        self.refuses("train gaps model", "gaps(:|, line )3.*x.*--impute")
        self.refuses("train --impute off gaps model", "--impute")
        self.assertEqual(self.objective("filled"), self.objective("--impute gaps"))
        self.assertIn("fill", self.wolfe("train -q --impute gaps model").stderr)
        self.assertEqual(self.report("inspect model")["features"][0]["fill"], 4)
        self.assertEqual(self.report("predict gaps model")["rows"], 4)

    def test_a_stray_word_among_numbers_is_an_error(self):
        write_table("stray", [*ROWS, ["big", "red", "1", "小"]])
        self.refuses("train stray model", "stray(:|, line )38.*big")

    def test_one_class_takes_no_target_unless_one_is_named(self):
        Path("points").write_text("x,y\n1,1\n2,1\n3,1\n9,0\n")
        report = self.report("train -s 2 points model")
        self.assertEqual((report["columns"], report["target"]), (2, None))
        self.assertNotIn("accuracy", self.report("predict points model"))
        self.assertEqual(self.report("train -s 2 --target y points model")["columns"], 1)
        self.assertIn("accuracy", self.report("predict points model"))
        self.refuses("validate -s 2 points", "needs labels.*--target")

    def test_a_target_of_text_needs_a_classifier(self):
        self.refuses("train -s 3 iris.csv model", "regression.*species")
        self.refuses("train -s 2 --target species iris.csv model", "species.*one-class")

    def test_what_cannot_be_honoured_is_refused(self):
        self.wolfe("train mixed.csv model")
        for line, message in [
            ("train --separator pipe absent model", "separator"),
            ("train --weights iris --weight-column size mixed.csv model", "not both"),
            ("predict --weight-column size mixed.csv model", "does not take --weight-column"),
            ("predict --impute mixed.csv model", "does not take --impute"),
            ("plot --categorical size mixed.csv model out", "does not take --categorical"),
            ("check --categorical size mixed.csv model", "a model holds"),
            ("inspect --target kind model", "--target needs DATA"),
        ]:
            self.refuses(line, message, USAGE)
        self.refuses("train --ignore 1 iris model", "--ignore")
        self.refuses("train --format libsvm mixed.csv model", "native format")


if __name__ == "__main__":
    unittest.main()
