"""wolfe-mpi gives what wolfe gives, and all its ranks end alike."""

import gzip
import json
import os
import random
import shutil
import signal
import subprocess
import time
import unittest
from functools import partial
from pathlib import Path

from program import CHECKOUT, ERROR, NOT_SEPARABLE, USAGE, ProgramTest, catches, noise_text

LAUNCH = [os.environ["WOLFE_MPIEXEC"], "-n"]
PROGRAM = os.environ["WOLFE_MPI_PROGRAM"]
# Each rank leaves its own exit code, which the launcher would merge.
RECORDER = ["sh", "-c", '"$0" "$@"; echo $? >> codes', PROGRAM]
EMPTY_CHECKPOINT_BYTES = 48


def ranks_of(launcher):
    children = Path(f"/proc/{launcher.pid}/task/{launcher.pid}/children")
    return [int(word) for word in children.read_text().split()]


def are_training(launcher):
    return sum(catches(pid, signal.SIGHUP) for pid in ranks_of(launcher)) == 2


def messy_table(rows):
    draw = random.Random(2)
    lines = ["Survey of plots", "", "n;soil;depth;tag;kind"]
    for row in range(rows):
        kind = draw.choice(["dry", "wet"])
        soil = "peat" if row == 77 else draw.choice(["clay", "sand", '"silt;\nfine"', "NA"])
        depth = "" if row % 17 == 5 else f"{draw.gauss(kind == 'wet', 1):.3f}".replace(".", ",")
        lines.append(f"{row + 10};{soil};{depth};t{draw.getrandbits(40)};{kind}")
    return "\r\n".join(lines)


class OnRanks(ProgramTest):
    def together(self, ranks, line, code=0):
        command = [*LAUNCH, str(ranks), *RECORDER, *line.split()]
        result = subprocess.run(command, capture_output=True, text=True, timeout=600)
        self.assertEqual(Path("codes").read_text().split(), [str(code)] * ranks, result.stderr)
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        Path("codes").unlink()
        return result

    def joint_report(self, ranks, line):
        return json.loads(self.together(ranks, f"{line} --json").stdout)

    def all_refuse(self, line, message, code=ERROR):
        with self.subTest(line):
            before = sorted(os.listdir())
            result = self.together(3, line, code)
            self.assertRegex(result.stderr, message)
            self.assertEqual(result.stderr.count("wolfe-mpi: "), 1, result.stderr)
            self.assertEqual(result.stdout, "")
            self.assertEqual(sorted(os.listdir()), before)

    def assert_alike(self, report, expected, *reals):
        self.assertEqual(report.keys(), expected.keys())
        for key in {"rows", "columns", "classes", "scale", "status", "hint"} & expected.keys():
            self.assertEqual(report[key], expected[key], key)
        for key in reals:
            self.assertAlmostEqual(report[key], expected[key], delta=1e-6 * abs(expected[key]))


class Results(OnRanks):
    def test_training_on_one_to_four_ranks(self):
        Path("noise.gz").write_bytes(gzip.compress(noise_text(2000).encode()))
        Path("weights").write_text("".join(f"{1 + row % 3}\n" for row in range(2000)))
        options = "--weights weights -e 1e-6 noise.gz"
        alone = self.report(f"train --scale standard {options} alone")
        for ranks in range(1, 5):
            report = self.joint_report(ranks, f"train --scale standard {options} model")
            self.assert_alike(report, alone, "gamma", "dual_objective")
            self.wolfe(f"check {options} model")

    def test_a_table_has_one_schema_and_its_notes_once(self):
        Path("plots.csv").write_text(messy_table(200))
        line = "train --impute -e 1e-7 --json plots.csv"
        alone, joint = self.wolfe(f"{line} alone"), self.together(3, f"{line} model")
        self.assertRegex(alone.stderr, "(?s)counts the rows.*filled.*like an id")
        self.assertEqual(joint.stderr.replace("wolfe-mpi", "wolfe"), alone.stderr)
        self.assert_alike(json.loads(joint.stdout), json.loads(alone.stdout), "dual_objective")
        self.wolfe("check plots.csv model")

    def test_a_rank_with_no_rows(self):
        for name, text in [("two", "1 0:1 1:1\n2 1:2\n"), ("two.csv", "x,y\n1,a\n2,b\n")]:
            Path(name).write_text(text)
            alone = self.report(f"train {name} alone")
            self.assert_alike(self.joint_report(4, f"train {name} model"), alone, "dual_objective")
            self.wolfe(f"check {name} model")

    def test_validation_writes_its_rows_in_order(self):
        shutil.copy(CHECKOUT / "examples/data/iris.csv", ".")
        Path("folds").write_text("".join(f"{row % 3}\n" for row in range(150)))
        line = "validate --fold-file folds iris.csv"
        self.assert_alike(self.joint_report(4, f"{line} joint"), self.report(f"{line} alone"), "f1")
        self.assertEqual(Path("joint").read_text(), Path("alone").read_text())

    def test_tuning(self):
        alone = self.report("tune iris alone")
        report = self.joint_report(3, "tune --plot grid.svg --checkpoint progress iris model")
        self.assert_alike(report, alone, "gamma", "dual_objective")
        self.assertEqual(sorted(os.listdir()), ["alone", "grid.svg", "iris", "model", "progress"])
        self.assertEqual(self.together(2, "tune iris model").stdout.count("The search took"), 1)

    def test_the_witness(self):
        Path("noise").write_text(noise_text(100))
        result = self.together(3, "train -t 0 -c inf --json noise model", NOT_SEPARABLE)
        witness = json.loads(result.stdout)["witness"]
        self.assertEqual([entry["label"] for entry in witness], [e["row"] % 2 for e in witness])

    def test_help_is_printed_once(self):
        text = self.together(2, "tune --help").stdout
        self.assertEqual(text.count("Usage: mpirun -n 4 wolfe-mpi tune"), 1)


class Failures(OnRanks):
    def test_a_bad_line_on_any_rank(self):
        lines = Path("iris").read_text().splitlines()
        for number in range(40, 44):
            Path("bad").write_text("\n".join([*lines[:number], f"1 1:x{number}", *lines[number:]]))
            self.all_refuse("train bad model", f"bad:{number + 1}:5: ")
        Path("bad.csv").write_text("x,y\n" + "".join(f"{k},a\n" for k in range(30)) + "1e999,b\n")
        self.all_refuse("train bad.csv model", "bad.csv:32: column 1")

    def test_other_refusals(self):
        Path("one").write_text("1 1:1\n1 1:2\n1 1:3\n")
        Path("weights").write_text("1\n" * 149 + "-1\n")
        os.mkfifo("pipe")
        self.all_refuse("train one model", "one: there is only one class")
        self.all_refuse("train --weights weights iris model", "weight of row 149")
        self.all_refuse("train iris absent/model", "cannot write absent/model")
        self.all_refuse("train -q iris /dev/full", "No space left")
        self.all_refuse("train - model", "must be a file")
        self.all_refuse("train pipe model", "must be a file")
        self.all_refuse("train --checkpoint one iris model", "one is not a checkpoint")
        self.all_refuse("train --checkpoint model iris model", "same file as another output")
        self.all_refuse("train --checkpoint-seconds 1 iris model", "needs --checkpoint", USAGE)
        self.all_refuse("train --checkpoint-seconds -1 iris model", "0 or more", USAGE)
        self.all_refuse("train --costs 1 iris model", "Did you mean", USAGE)
        self.all_refuse("predict iris model", "no command", USAGE)

    def start(self, ranks, line):
        launcher = subprocess.Popen(
            [*LAUNCH, str(ranks), PROGRAM, *line.split()], stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(launcher.__exit__, None, None, None)
        self.addCleanup(launcher.terminate)
        return launcher

    def wait_until(self, launcher, condition):
        while not condition():
            self.assertIsNone(launcher.poll())
            time.sleep(0.005)

    def test_a_signal_to_one_rank_stops_all(self):
        Path("noise").write_text(noise_text(30000))
        Path("model").write_text("earlier")
        for command in ["train", "tune"]:
            launcher = self.start(2, f"{command} -c 1e6 -g 100 noise model")
            self.wait_until(launcher, partial(are_training, launcher))
            os.kill(ranks_of(launcher)[1], signal.SIGTERM)
            self.assertIn("interrupted; model was not written", launcher.communicate()[1])
            self.assertNotEqual(launcher.returncode, 0)
            self.assertEqual(Path("model").read_text(), "earlier")

    def test_a_second_signal_ends_a_rank_that_waits(self):
        Path("noise").write_text(noise_text(30000))
        launcher = self.start(2, "train -c 1e6 -g 100 noise model")
        self.wait_until(launcher, partial(are_training, launcher))
        waiting, stuck = ranks_of(launcher)
        os.kill(stuck, signal.SIGSTOP)
        time.sleep(0.5)  # for the other to come to its next message
        os.kill(waiting, signal.SIGTERM)
        os.kill(waiting, signal.SIGHUP)
        self.assertRegex(launcher.communicate(timeout=120)[1], "on signal (1|15) ")

    def kill_after(self, line, checkpoint_bytes):
        launcher = self.start(2, f"{line} --checkpoint progress --checkpoint-seconds 0.01 model")
        file = Path("progress")
        self.wait_until(launcher, lambda: file.exists() and file.stat().st_size > checkpoint_bytes)
        for pid in ranks_of(launcher):
            os.kill(pid, signal.SIGKILL)
        launcher.communicate()
        self.assertFalse(Path("model").exists())

    def test_training_resumes_on_other_ranks_after_a_kill(self):
        Path("noise").write_text(noise_text(40000))
        line = "train -g 30 noise"
        alone = self.report(f"{line} alone")
        self.kill_after(line, EMPTY_CHECKPOINT_BYTES + 12 * 30000)
        report = self.joint_report(3, f"{line} --checkpoint progress model")
        self.assert_alike(report, alone, "dual_objective")
        self.assertLess(report["iterations"], 0.9 * alone["iterations"])
        self.wolfe("check noise model")

    def test_tuning_resumes_after_a_kill(self):
        Path("noise").write_text(noise_text(4000))
        line = "tune -c 0.1,1 -e 1e-6 noise"
        alone = self.report(f"{line} alone")
        self.kill_after(line, EMPTY_CHECKPOINT_BYTES + 1000)
        report = self.joint_report(3, f"{line} --checkpoint progress model")
        self.assert_alike(report, alone, "gamma", "dual_objective")
        for cell, expected in zip(report["cells"], alone["cells"]):
            self.assertAlmostEqual(cell["score"], expected["score"], delta=1e-3)


if __name__ == "__main__":
    unittest.main()
