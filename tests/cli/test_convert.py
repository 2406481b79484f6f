"""wolfe convert."""

import subprocess
import unittest
from pathlib import Path

from program import USAGE, ProgramTest, numbers


class Convert(ProgramTest):
    def test_it_gives_the_file_that_training_would_have(self):
        for options in ["", "-t 0", "-s 1 -b 1", "-s 2", "-s 3 -t 1", "-s 4 -b 1"]:
            with self.subTest(options):
                self.wolfe(f"train {options} iris native")
                self.wolfe(f"train {options} --format libsvm iris expected")
                result = self.wolfe("convert --format libsvm native converted")
                self.assertEqual(result.stdout + result.stderr, "")
                self.assertEqual(Path("converted").read_text(), Path("expected").read_text())

    def test_a_model_of_libsvm_survives_the_round_trip(self):
        subprocess.run(["svm-train", "-q", "-b", "1", "iris", "theirs"], check=True)
        self.wolfe("convert theirs native")
        self.assertNotIn(b"svm_type", Path("native").read_bytes())
        self.wolfe("convert --format libsvm native back")
        for model in ["theirs", "back"]:
            subprocess.run(
                ["svm-predict", "-q", "-b", "1", "iris", model, f"{model}.out"], check=True
            )
        self.assertEqual(Path("back.out").read_text(), Path("theirs.out").read_text())
        self.assertEqual(
            numbers(self.wolfe("predict --values iris native").stdout),
            numbers(self.wolfe("predict --values iris theirs").stdout),
        )

    def test_what_libsvm_cannot_hold_is_refused(self):
        Path("halves").write_text("0.5 1:1\n1.5 1:2\n")
        Path("table.csv").write_text("size,kind\n1,cat\n2,dog\n")
        Path("out").write_text("earlier")
        for training, cause in [
            ("--scale standard iris", "scaling"),
            ("--multiclass ovr iris", "one-vs-rest"),
            ("halves", "32-bit integers"),
            ("table.csv", "class names"),
        ]:
            self.wolfe(f"train {training} model")
            self.refuses("convert --format libsvm model out", f"cannot convert model: .*{cause}")

    def test_mistakes(self):
        self.wolfe("train iris model")
        self.refuses("convert --format libsvm model model", "same file")
        self.refuses("convert absent out", "absent.*No such file")
        self.refuses("convert iris out", "iris")
        self.refuses("convert model nowhere/out", "cannot write nowhere/out")
        self.refuses("convert model", "takes MODEL OUTPUT", USAGE)


if __name__ == "__main__":
    unittest.main()
