"""Debian's svm-train, svm-predict and svm-grid give the same results on the drop-in."""

import re
import unittest

from clients import CASES, DROP_IN, ON_LIBSVM, ON_WOLFE, ClientTest


class Programs(ClientTest):
    def train(self, env, data, options, model):
        self.output(env, "svm-train", "-e", "1e-7", *options.split(), data, model)
        header = (self.folder / model).read_text().split("\nSV\n")[0]
        return {key: values for key, *values in map(str.split, header.splitlines())}

    def predict(self, env, data, model, *options):
        self.output(env, "svm-predict", *options, f"{data}.t", model, "answers")
        words = (self.folder / "answers").read_text().split()
        return [float(word) for word in words if word != "labels"]

    def test_the_loader_takes_the_drop_in(self):
        self.assertIn(str(DROP_IN), self.output(ON_WOLFE, "ldd", "/usr/bin/svm-train"))

    def test_the_exports_are_those_of_libsvm(self):
        def exports(library):
            listing = self.output(ON_LIBSVM, "nm", "--dynamic", "--defined-only", library)
            return set(re.findall(r" [A-Z] ([a-z]\w+)$", listing, re.MULTILINE))

        loaded = self.output(ON_LIBSVM, "ldd", "/usr/bin/svm-train")
        theirs = exports(re.search(r"=> (\S+libsvm\S+)", loaded)[1])
        self.assertEqual(len(theirs), 20)
        for name in ["libsvm.so.3", "libsvm.so.4"]:
            self.assertEqual(exports(DROP_IN / name), theirs)
            self.assertIn(f"[{name}]", self.output(ON_LIBSVM, "readelf", "-d", DROP_IN / name))

    def test_models_agree_and_each_library_reads_the_other_s(self):
        for data, options in [*CASES, ("four", "-s 1")]:
            with self.subTest(options):
                ours = self.train(ON_WOLFE, data, options, "ours")
                theirs = self.train(ON_LIBSVM, data, options, "theirs")
                self.assertEqual(list(ours), list(theirs))
                self.assert_close(*([*map(float, m.pop("rho"))] for m in (ours, theirs)), 1e-4)
                self.assertEqual(ours, theirs)
                expected = self.predict(ON_LIBSVM, data, "theirs")
                self.assert_close(self.predict(ON_WOLFE, data, "theirs"), expected, 1e-9)
                self.assert_close(self.predict(ON_WOLFE, data, "ours"), expected, 1e-4)
                self.assert_close(self.predict(ON_LIBSVM, data, "ours"), expected, 1e-4)

    def test_either_library_gives_a_model_s_probabilities(self):
        for data in ["two", "four"]:
            for env in [ON_LIBSVM, ON_WOLFE]:
                header = self.train(env, data, "-b 1", "model")
                self.assertTrue(all(float(slope) < 0 for slope in header["probA"]))
                answers = [self.predict(e, data, "model", "-b", 1) for e in [ON_WOLFE, ON_LIBSVM]]
                self.assert_close(*answers, 2e-6)  # they are printed with six digits

    def test_cross_validation_draws_the_same_folds(self):
        for data, options in [*CASES, ("two", "-v 100"), ("four", "-v 40")]:
            with self.subTest(options):
                command = ["svm-train", "-q", "-e", "1e-7", "-v", 3, *options.split(), data]
                ours, theirs = (
                    [float(x) for x in re.findall(r"= ([\d.]+)", self.output(env, *command))]
                    for env in [ON_WOLFE, ON_LIBSVM]
                )
                self.assertTrue(theirs)
                self.assert_close(ours, theirs, 1e-4)

    def test_grid(self):
        axes = ["-log2c", "0,2,2", "-log2g", "-3,-1,2"]
        grid = [
            "svm-grid",
            "-svmtrain",
            "/usr/bin/svm-train",
            *axes,
            "-gnuplot",
            "null",
            "-out",
            "null",
        ]
        grid += ["-e", "1e-7", "four"]
        self.assertEqual(self.output(ON_WOLFE, *grid), self.output(ON_LIBSVM, *grid))

    def test_refusals_and_warnings_are_the_same(self):
        refused = ["-s 5", "-t 5", "-g -1", "-t 1 -d -1", "-m 0", "-e 0", "-c 0", "-s 2 -n 2"]
        refused += ["-s 3 -p -1", "-h 2", "-b 2", "-s 2 -b 1", "-s 1 -n 0.9"]
        (self.folder / "uneven").write_text("1 1:1\n1 1:2\n1 1:3\n2 1:4\n")
        for options in [*refused, "-w7 2", "-t 0 -g -1 -d -1 -n 7 -p -1"]:
            with self.subTest(options):
                command = ["svm-train", "-q", *options.split(), "uneven"]
                ours, theirs = (self.attempt(env, *command) for env in [ON_WOLFE, ON_LIBSVM])
                self.assertEqual(ours.returncode, options in refused)
                self.assertEqual((ours.stdout, ours.stderr), (theirs.stdout, theirs.stderr))

    def test_bad_data_fails_and_keeps_the_earlier_model(self):
        (self.folder / "bad").write_text("1 1:nan\n2 1:1\n")
        (self.folder / "model").write_text("earlier")
        result = self.attempt(ON_WOLFE, "svm-train", "bad", "model")
        self.assertEqual(result.returncode, 1)
        self.assertIn("row 0", result.stderr)
        self.assertEqual((self.folder / "model").read_text(), "earlier")


if __name__ == "__main__":
    unittest.main()
