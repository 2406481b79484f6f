"""The command line: spellings of options, mistakes, --help and --version."""

import re
import shutil
import unittest
from pathlib import Path

from program import CHECKOUT, USAGE, ProgramTest


class Spellings(ProgramTest):
    def model_from(self, line):
        self.wolfe(line)
        return Path("model").read_bytes()

    def test_every_spelling_and_place_gives_the_same_model(self):
        expected = self.model_from("train --kernel polynomial --coef0 -1 --cost 4 iris model")
        self.assertNotEqual(self.model_from("train --kernel polynomial iris model"), expected)
        for line in [
            "train --kernel=polynomial --coef0=-1 --cost=4 iris model",
            "train iris -t 1 model -r -1 -c 4",
            "-t1 --cost 4 train -r-1 -- iris model",
            "train -c 9 -t 1 -r -1 -c 4 iris model",
            "train -s 0 -t 1 -d 3 -g 0 -r -1 -c 4 -n 0.5 -p 0.1 -e 0.001 -h 1 -b 0 -q iris model",
        ]:
            with self.subTest(line):
                self.assertEqual(self.model_from(line), expected)

    def test_the_long_name_of_an_on_or_off_option_means_on(self):
        off, on = self.model_from("train iris model"), self.model_from("train -b 1 iris model")
        self.assertNotEqual(off, on)
        for line, expected in [
            ("train --probability iris model", on),
            ("--probability train iris model", on),
            ("train iris model --probability", on),
            ("train --probability on iris model", on),
            ("train --probability off iris model", off),
            ("train --probability=0 iris model", off),
        ]:
            with self.subTest(line):
                self.assertEqual(self.model_from(line), expected)

    def test_h_is_shrinking_and_m_is_the_cache(self):
        self.assertTrue(self.report("train -h 0 -m 1 iris model")["converged"])
        self.refuses("train -h 2 iris model", "shrinking must be", USAGE)
        self.refuses("train -m -1 iris model", "cache-mb must be", USAGE)

    def test_operands_after_two_dashes_may_look_like_options(self):
        self.wolfe("train -- iris --json")
        self.assertTrue(Path("--json").is_file())


class Mistakes(ProgramTest):
    def test_each_is_named(self):
        for line, message in [
            ("", "no command given\nTry `wolfe --help`"),
            ("fit iris model", 'no command "fit"'),
            ("--json", "--json needs a command"),
            ("train iris", "takes DATA MODEL, but was given 1 operand\n"),
            ("train iris model a b c", "given 5 operands"),
            ("train --cots 1 iris model", "no option --cots\n.*\nTry `wolfe train --help`"),
            ("train -z iris model", "no option -z"),
            ("train iris model --cost", "cost needs a value"),
            ("train --json=yes iris model", "json takes no value"),
            ("train --cost 0 iris model", "cost must be above 0"),
            ("train --cost= iris model", "cost must be"),
            ("train -g 1x iris model", 'gamma must be .* "1x"'),
            ("train -n half iris model", 'nu must be .* "half"'),
            ("train --kernel cubic iris model", "linear.polynomial.rbf.sigmoid"),
            ("train --format xml iris model", "native.libsvm"),
            ("train iris -", "needs a file name"),
            ("predict --cost 1 iris model", "predict does not take --cost"),
        ]:
            self.refuses(line, message, USAGE)

    def test_a_near_miss_gets_a_suggestion(self):
        for line, meant in [
            ("trian iris model", "train"),
            ("pred iris model", "predict"),
            ("training iris model", "train"),
            ("Tune iris model", "tune"),
            ("--verison", "--version"),
            ("train --cots 1 iris model", "--cost"),
            ("train --gama=1 iris model", "--gamma"),
            ("train --TIME_LIMIT 1 iris model", "--time-limit"),
            ("train --tol 1 iris model", "--tolerance"),
            ("train -cost 1 iris model", "--cost"),
            ("train -json iris model", "--json"),
            ("predict --score iris model", "--scores"),
            ("train --kernel poly iris model", "polynomial"),
            ("train -t RBF iris model", "rbf"),
            ("train -s nu_svr iris model", "nu-svr"),
            ("train --class-weight balance iris model", "balanced"),
            ("convert --format libvsm iris model", "libsvm"),
        ]:
            self.refuses(line, f"^wolfe: .*\nDid you mean `{meant}`\\?\nTry .*\n$", USAGE)

    def test_a_far_miss_gets_none(self):
        for line in [
            "fit iris model",
            "train --banana iris model",
            "train --" + "x" * 5000,
            "train --= iris model",
            "train -z iris model",
            "train --kernel cubic iris model",
            "train --cost NUMBER iris model",
            "predict --cots 1 iris model",
        ]:
            self.refuses(line, "^wolfe: .*\nTry .*\n$", USAGE)

    def test_what_cannot_be_honoured_is_refused(self):
        for line, message in [
            ("train --metric f1 iris model", "train does not take --metric"),
            ("train --plot out.svg iris model", "train does not take --plot"),
            ("train -v 5 iris model", "does not take MODEL"),
            ("train -v 5 --format libsvm iris", "does not take --format"),
            ("train -v 5 --scale minmax --save-ranges out iris", "does not take --save-ranges"),
            ("train -v 5 --warm-start model iris", "does not take --warm-start"),
            ("train --save-ranges out iris model", "needs scaling"),
            ("train --scale standard --ranges in iris model", "not both"),
            ("train -t 5 iris model", "callback kernel is only for programs"),
            ("validate -v 3 --fold-file folds iris", "not both"),
            ("validate --scores iris", "needs an OUTPUT"),
            ("validate -s 3 -b 1 iris", "regression has no probabilities"),
            ("validate -s 3 --scores iris out", "regression has no --scores"),
            ("tune --warm-start model iris model", "tune does not take --warm-start"),
            ("tune -t 0 -g 1,2 iris model", "no gamma to tune"),
            ("tune -s 1 -c 1 iris model", "no cost to tune"),
            ("predict --scale standard iris model", "predict does not take --scale"),
            ("predict -b 1 --values iris model", "only one of"),
            ("predict --json --values iris model", "need an OUTPUT"),
        ]:
            self.refuses(line, message, USAGE)


class Help(ProgramTest):
    def commands(self):
        listing = self.wolfe("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listing.splitlines()]

    def test_the_examples_in_the_help_work(self):
        shutil.copy("iris", "train.txt")
        shutil.copy("iris", "test.txt")
        Path("two-classes.txt").write_text("1 1:1\n2 1:2\n")
        for command in self.commands():
            text = self.wolfe(command, "--help").stdout.replace("\\\n", "")
            for example in text.split("Examples:\n")[1].split("\n\n")[0].splitlines():
                self.wolfe(example.removeprefix("  wolfe "))
        self.assertEqual(len(Path("predictions.txt").read_text().splitlines()), 150)

    def test_help_lists_the_options_of_its_command(self):
        train = self.wolfe("train --help").stdout
        predict = self.wolfe("predict --help").stdout
        self.assertRegex(train, r"\nModel:\n(.+\n)*  -c, --cost NUMBER .*\s+\(default: 1\)")
        self.assertIn("--threads", predict)
        self.assertNotIn("--cost", predict)

    def test_help_is_a_result_and_fits_80_columns(self):
        for command in ["", *self.commands()]:
            result = self.wolfe(f"{command} --help")
            self.assertEqual(result.stderr, "")
            self.assertEqual([line for line in result.stdout.splitlines() if len(line) > 80], [])
            for line in [f"help {command}", f"{command} -h"]:
                self.assertEqual(self.wolfe(line).stdout, result.stdout)

    def test_the_help_and_the_manual_list_the_same_exit_codes(self):
        listed = re.findall(r"^  (\d+) ", self.wolfe("--help").stdout, re.MULTILINE)
        self.assertEqual(listed, ["0", "1", "2", "3", "4", "5", "130"])
        manual = (CHECKOUT / "docs/program.md").read_text().split("| Exit code")[1]
        self.assertEqual(re.findall(r"^\| (\d+) ", manual, re.MULTILINE), listed)

    def test_the_manual_names_every_option(self):
        manual = (CHECKOUT / "docs/program.md").read_text()
        for command in self.commands():
            for name in re.findall(r"--[a-z][-a-z0-9]*", self.wolfe(command, "--help").stdout):
                self.assertIn(f"`{name}", manual)

    def test_version(self):
        header = (CHECKOUT / "include/wolfe/svm.h").read_text()
        version = ".".join(re.findall(r"#define WOLFE_VERSION_\w+ (\d+)", header))
        self.assertRegex(
            self.wolfe("--version").stdout,
            f"^wolfe {version}\ninstruction set: (avx512|avx2|baseline)\nBLAS: OpenBLAS",
        )


if __name__ == "__main__":
    unittest.main()
