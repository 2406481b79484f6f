"""Scaling and range files, beside svm-scale."""

import subprocess
import unittest
from pathlib import Path

from program import USAGE, ProgramTest, numbers


class Scaling(ProgramTest):
    def values(self, options, data):
        self.wolfe(f"train -g 0.5 -e 1e-7 {options} {data} model")
        return sum(numbers(self.wolfe(f"predict --values {data} model").stdout), [])

    def assert_as_if_scaled_by(self, svm_scale_options, options):
        ours = self.values(options, "iris")
        scaled = subprocess.check_output(["svm-scale", *svm_scale_options.split(), "iris"])
        Path("scaled").write_bytes(scaled)
        expected = self.values("", "scaled")
        self.assertEqual(len(ours), len(expected))
        self.assertLess(max(abs(a - b) for a, b in zip(ours, expected)), 1e-3)

    def test_the_model_scales_as_svm_scale_does(self):
        self.assert_as_if_scaled_by("", "--scale minmax")

    def test_ranges_pass_to_and_from_svm_scale(self):
        self.assert_as_if_scaled_by("-r ours", "--scale standard --save-ranges ours")
        subprocess.check_output(["svm-scale", "-l", "0", "-u", "3", "-s", "theirs", "iris"])
        self.assert_as_if_scaled_by("-r theirs", "--ranges theirs")

    def test_the_report_names_the_scaling_chosen(self):
        self.assertEqual(self.report("train --scale auto iris model")["scale"], "standard")
        self.assertRegex(self.wolfe("train --scale maxabs iris model").stdout, "scale +maxabs")

    def test_libsvm_format_is_refused(self):
        self.wolfe("tune --save-ranges ranges iris model")
        for line in ["train --scale minmax", "train --ranges ranges", "tune"]:
            self.refuses(f"{line} --format libsvm iris model", "cannot hold scaling", USAGE)
        self.wolfe("tune --scale none --format libsvm iris model")

    def test_no_output_replaces_another_file_of_the_command(self):
        self.wolfe("train iris start")
        Path("link").symlink_to("model")
        for options, message in [
            ("--save-ranges iris", "an input"),
            ("--save-ranges start --warm-start start", "an input"),
            ("--save-ranges ./model", "another output"),
            ("--save-ranges link", "another output"),
            ("--save-ranges absent/ranges", "cannot write absent/ranges"),
        ]:
            self.refuses(f"train --scale minmax {options} iris model", message)


if __name__ == "__main__":
    unittest.main()
