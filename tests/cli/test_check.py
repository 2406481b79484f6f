"""wolfe check: Wolfe's models, svm-train's, and lists of alphas."""

import random
import re
import subprocess
import unittest
from pathlib import Path

from program import NOT_CERTIFIED, USAGE, ProgramTest

LINE = "-1 1:-3\n-1 1:-1\n1 1:1\n1 1:2\n"
BANNER = "%%MatrixMarket matrix array real general\n"


class Models(ProgramTest):
    def test_the_report_agrees_with_training(self):
        trained = self.report("train -c 30 --slack mean -e 1e-6 iris model")
        report = self.report("check iris model")
        self.assertEqual(
            (report["passed"], report["verdict"], report["tolerance"]), (True, "optimal", 1e-6)
        )
        pairs = report["machines"]
        self.assertEqual([(m["negative"], m["positive"]) for m in pairs], [(1, 2), (1, 3), (2, 3)])
        self.assertAlmostEqual(
            sum(m["dual_objective"] for m in pairs), trained["dual_objective"], 9
        )
        self.assertAlmostEqual(max(m["kkt_gap"] for m in pairs), trained["kkt_violation"], 11)
        self.assertRegex(self.wolfe("check iris model").stdout, "duality gap(?s:.*)\noptimal: ")
        self.assertEqual(self.wolfe("check -q iris model").stdout, "")

    def test_only_the_options_given_replace_the_models(self):
        self.wolfe("train -c 10 -e 0.1 iris model")
        self.wolfe("check -e 0.2 iris model")
        self.wolfe("check -c 10 iris model")
        for change in ["-e 1e-6", "-c 5", "-c 20", "--slack mean"]:
            report = self.report(f"check {change} iris model", code=NOT_CERTIFIED)
            self.assertEqual((report["passed"], report["verdict"]), (False, "not optimal"))

    def test_an_indefinite_kernel_is_a_kkt_point_only(self):
        self.wolfe("train -t 3 iris model")
        self.assertEqual(self.report("check iris model")["verdict"], "KKT point")
        self.assertIn("a KKT point only", self.wolfe("check iris model").stdout)

    def test_every_formulation_keeps_its_options_but_not_its_sample_weights(self):
        Path("data").write_text("".join(Path("iris").read_text().splitlines(True)[:120]))
        Path("weights").write_text("2\n0\n0.5\n" * 40)
        for options, change in [
            ("-c 3 -w2 0.5 -w1 0", "-w2 0.6 -w1 0"),
            ("--multiclass ovr -w2 4 --class-weight balanced", "--balanced=off"),
            ("-s 1 -n 0.2", "-n 0.21"),
            ("-t 0 --scale standard", "-c 1.1"),
            ("-s 2 -n 0.2", "-n 0.19"),
            ("-s 3 -p 0.05 -c 2", "-p 0.06"),
            ("-s 4 -n 0.3 -c 90 --slack mean", "-n 0.31"),
        ]:
            with self.subTest(options):
                trained = self.report(f"train {options} --weights weights data model")
                machines = self.report("check --weights weights data model")["machines"]
                dual = sum(machine["dual_objective"] for machine in machines)
                self.assertAlmostEqual(dual, trained["dual_objective"], 8)
                self.wolfe(f"check {options} --weights weights data model")
                self.wolfe(f"check {change} --weights weights data model", code=NOT_CERTIFIED)
                self.refuses("check -q data model", "--weights|lacks", NOT_CERTIFIED)

    def test_options_that_contradict_the_model_are_refused(self):
        self.wolfe("train -g 0.5 iris model")
        self.wolfe("check -s 0 -t 2 -g 0.5 -d 7 iris model")
        for option in ["-s 1", "-t 0", "-g 0.6", "--multiclass ovr", "--scale standard"]:
            self.refuses(f"check {option} iris model", "not trained with this --", USAGE)
        self.refuses("check --ranges ranges iris model", "its own scaling", USAGE)
        self.refuses("check -w7 2 iris model", "class weight for 7, but the labels are 1, 2, 3")
        self.wolfe("train -s 3 iris model")
        self.refuses("check -w1 2 iris model", "class weights need a classifier")
        self.refuses("check -c inf iris model", "finite cost")

    def test_other_data_fails(self):
        self.wolfe("train iris model")
        rows = Path("iris").read_text().splitlines(keepends=True)
        Path("reversed").write_text("".join(reversed(rows)))
        Path("short").write_text("".join(rows[:101]))
        self.refuses("check reversed model", "not the model's training data: row", NOT_CERTIFIED)
        self.refuses("check short model", "was a support vector, and is missing", NOT_CERTIFIED)
        report = self.report("check short model", code=NOT_CERTIFIED)
        self.assertEqual((report["verdict"], report["machines"]), ("other data", []))


class LibsvmModels(ProgramTest):
    def setUp(self):
        """Rows with 17 digits, labels out of order, and many repeats."""
        super().setUp()
        rng = random.Random(1)
        rows = [
            f"{y} " + " ".join(f"{k}:{rng.gauss(y / 2, 1)!r}" for k in (1, 2, 5)) + "\n"
            for y in [3, -1, 2] * 50
        ]
        Path("data").write_text("".join(rows + rng.choices(rows, k=100)))

    def svm_train(self, options, data="data"):
        subprocess.run(["svm-train", "-q", *options.split(), data, "model"], check=True)
        return Path("model").read_text()

    def test_they_pass_given_their_options(self):
        for data in ["data", "iris"]:
            for options in ["", "-t 0 -c 0.3", "-t 1 -g 0.1 -r 1", "-c 20 -g 0.7", "-e 1e-4"]:
                with self.subTest(data=data, options=options):
                    self.svm_train(options, data)
                    self.wolfe(f"check {options} {data} model")

    def test_each_type_passes_under_its_own_options_alone(self):
        for options, change in [
            ("-c 0.7", "-c 0.71"),
            ("-w3 2.1 -w-1 0.9", "-w3 2.2"),
            ("-s 1 -n 0.4", "-n 0.42"),
            ("-s 2 -n 0.2", "-n 0.21"),
            ("-s 3 -p 0.2 -c 2", "-p 0.21"),
            ("-s 4 -n 0.3 -c 2", "-n 0.32"),
            ("-s 4 -n 0.7 -c 0.9", "-n 0.68"),
        ]:
            for data in ["data", "iris"][: 1 if "-w" in options else 2]:
                with self.subTest(options=options, data=data):
                    self.svm_train(f"{options} -e 1e-7", data)
                    self.wolfe(f"check {options} {data} model")
                    self.wolfe(f"check {options} {change} {data} model", code=NOT_CERTIFIED)

    def test_svm_train_can_stop_short_in_the_unit_of_the_margin(self):
        self.svm_train("-s 1 -n 0.4")
        self.refuses("check -q -n 0.4 data model", "-e can be in a coarser unit", NOT_CERTIFIED)

    def test_equal_rows_with_other_targets_get_the_right_coefficients(self):
        Path("data").write_text("".join(f"{y} 1:{x}\n" for x in (1, 2) for y in (0, 5, -3, 1, x)))
        self.svm_train("-s 3")
        self.wolfe("check data model")

    def test_six_digits_of_gamma_and_rho_pass(self):
        def shorten(line):
            return re.sub(r"-?\d\S*", lambda number: f"{float(number[0]):g}", line[0])

        text = self.svm_train("-g 0.123456789")
        Path("model").write_text(re.sub(r"(?m)^(gamma|rho) .*", shorten, text))
        self.assertIn("gamma 0.123457\n", Path("model").read_text())
        self.wolfe("check data model")

    def test_perturbed_ones_fail(self):
        text = self.svm_train("-c 2")
        self.assertIn("give -c", self.wolfe("check data model", code=NOT_CERTIFIED).stderr)
        for before, change, verdict in [
            ("\nrho ", 0.01, "not optimal"),
            ("\ngamma ", 0.01, "not optimal"),
            ("\nSV\n", 0.01, "not optimal"),
            (" 2:", 1e-6, "other data"),
        ]:
            with self.subTest(before):
                old = re.search(rf"{before}(\S+)", text)
                Path("model").write_text(
                    text.replace(old[0], f"{before}{float(old[1]) + change}", 1)
                )
                report = self.report("check -c 2 data model", code=NOT_CERTIFIED)
                self.assertEqual(report["verdict"], verdict)

    def test_a_repeated_support_vector_needs_as_many_rows(self):
        Path("data").write_text("1 1:1\n1 1:1\n-1 1:2\n-1 1:2\n")
        self.svm_train("-c 0.1")
        self.wolfe("check -c 0.1 data model")
        self.wolfe("check -c 0.1 - model", input="1 1:1\n-1 1:2\n-1 1:2\n", code=NOT_CERTIFIED)

    def test_index_0_in_the_data_alone_shifts_no_column(self):
        Path("data").write_text("-1 0:1 1:-9\n" + LINE)
        self.assertNotIn(" 0:", self.svm_train("-t 0"))
        self.wolfe("check data model")


class Precomputed(ProgramTest):
    def write_kernel(self, name, ridge):
        """The linear kernel of Iris, with the rows in reverse."""
        rows = [line.split() for line in Path("iris").read_text().splitlines()]
        x = [[float(pair[2:]) for pair in row[1:]] for row in rows]
        with open(name, "w") as file:
            for i in reversed(range(150)):
                values = (sum(a * b for a, b in zip(x[i], z)) + ridge * (x[i] == z) for z in x)
                pairs = (f"{j}:{value!r}" for j, value in enumerate(values, start=1))
                print(rows[i][0], f"0:{i + 1}", *pairs, file=file)

    def test_every_formulation_is_a_kkt_point_only(self):
        self.write_kernel("kernel", 1)
        self.write_kernel("other", 1000)
        for kind in range(5):
            with self.subTest(kind):
                subprocess.run(
                    f"svm-train -q -t 4 -s {kind} -e 1e-6 kernel theirs".split(), check=True
                )
                self.wolfe(f"train -t 4 -s {kind} kernel ours")
                for model in ["ours", "theirs"]:
                    self.assertEqual(
                        self.report(f"check -e 0.01 kernel {model}")["verdict"], "KKT point"
                    )
                    self.wolfe(f"check -e 0.01 other {model}", code=NOT_CERTIFIED)

    def test_the_training_data_gives_the_distances(self):
        self.write_kernel("kernel", 0)
        self.wolfe("train -t 4 -e 1e-9 kernel model")
        self.wolfe("train -t 0 -e 1e-9 iris linear")
        found = self.report("inspect model kernel")["machines"][2]
        known = self.report("inspect linear iris")["machines"][2]
        self.assertIsNone(found["norm"])
        for row, same in zip(found["rows"], reversed(known["rows"]), strict=True):
            self.assertAlmostEqual(row["distance"], same["distance"], 6)
        self.refuses("plot kernel model out.svg", "cannot be plotted")


class Alphas(ProgramTest):
    def setUp(self):
        super().setUp()
        Path("line").write_text(LINE)
        Path("alphas").write_text("1e-9\n0.5\n0.5\n0\n")

    def test_each_form_gives_w_and_b(self):
        for text in [
            "0\n0.5\n\n5e-1 # a comment\n0",
            BANNER + "%\n4 1\n0\n0.5\n0.5\n0\n",
            BANNER + "1 4\n0\n0.5\n0.5\n0\n",
        ]:
            (machine,) = self.report("check -t 0 line --alphas -", input=text)["machines"]
            self.assertEqual((machine["w"], machine["b"], machine["margin"]), ([1], 0, 2))

    def test_the_model_is_saved_only_if_it_passes(self):
        for form in ["native", "libsvm"]:
            self.wolfe(f"check -t 0 line --alphas alphas --save model --format {form}")
            self.assertEqual(self.report("predict line model")["correct"], 4)
            self.wolfe("check line model")
        line = "check -q -t 0 line --alphas alphas --threshold 0 --save model"
        self.refuses(line, "complementary slackness .* row 0.*not saved", NOT_CERTIFIED)

    def test_a_bad_file_is_named(self):
        for text, message in [
            ("0\n1\n1\n", "bad: expected 4 numbers, one for each row, and found 3"),
            ("0\n1\n1\n0\n0\n", "bad:5:1: expected only 4"),
            ("0\nnan\n1\n0\n", 'bad:2:1: the entry "nan"'),
            ("0 1 1 0\n", "bad:1:3: expected one number a line"),
            (BANNER + "2 2\n0\n1\n1\n0\n", "bad:2:1: the array is 2 by 2"),
            (BANNER.replace("array", "coordinate"), "bad:1:1: expected a Matrix Market `array`"),
            (BANNER, "found 0"),
        ]:
            Path("bad").write_text(text)
            self.refuses("check line --alphas bad", message)

    def test_mistakes(self):
        self.refuses("check line", "either a MODEL or --alphas", USAGE)
        self.refuses("check line model --alphas alphas", "either a MODEL or --alphas", USAGE)
        self.refuses("check line model --save other", "--save needs --alphas", USAGE)
        self.refuses("check line --alphas alphas --threshold 0.5", "threshold must be", USAGE)
        self.refuses("check line --alphas alphas --save alphas", "same file as an input")
        self.refuses("check -s 1 line --alphas alphas", "only for the formulation c-svc")
        Path("weights").write_text("1\n0\n1\n1\n")
        line = "check --weights weights line --alphas alphas"
        self.refuses(line, "row 1 has a weight of 0, but an alpha of 0.5")
        self.refuses(f"{line} --save weights", "same file as an input")
        self.refuses("check iris --alphas -", "there are 3 classes", input="0\n" * 150)


if __name__ == "__main__":
    unittest.main()
