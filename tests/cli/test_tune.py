"""wolfe tune: its grid, its report, its heat map, and stopping short."""

import os
import pty
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from program import NOT_CONVERGED, PROGRAM, USAGE, ProgramTest, noise_text

SHARED = os.environ.get("WOLFE_SHARED_DIR")


class Search(ProgramTest):
    def test_the_best_cell_is_trained_and_saved(self):
        report = self.report("tune iris model")
        best, cells = report["best"], report["cells"]
        self.assertEqual(
            (report["metric"], report["scale"], len(cells)), ("accuracy", "standard", 49)
        )
        self.assertEqual(best, max(cells, key=lambda cell: cell["score"]))
        options = f"--scale auto -c {best['cost']} -g {best['gamma']}"
        self.assertAlmostEqual(self.report(f"validate {options} iris")["accuracy"], best["score"])
        self.wolfe(f"train {options} iris expected")
        self.assertEqual(Path("model").read_bytes(), Path("expected").read_bytes())

    def test_sparse_data_is_scaled_by_maxabs(self):
        rows = "".join(f"{row % 2} {1 + row % 10}:{row + 1}\n" for row in range(40))
        self.assertEqual(self.report("tune - model", input=rows)["scale"], "maxabs")

    def test_metric_folds_and_seed_reach_the_search(self):
        options = "-s 3 -c 2 -g 0.5 -p 0.2 --scale none --folds 3 --seed 7 -e 1e-8"
        best = self.report(f"tune {options} --metric mae iris model")["best"]
        self.assertAlmostEqual(best["score"], self.report(f"validate {options} iris")["mae"], 5)
        self.refuses("tune --metric mse iris model", "metric must be")

    def test_log_loss_gives_a_model_with_probabilities(self):
        report = self.report("tune --metric log-loss -c 0.01,10 -g 0.1 iris model")
        self.assertEqual(report["best"], min(report["cells"], key=lambda cell: cell["score"]))
        self.wolfe("predict -b 1 iris model")

    def test_axes(self):
        for text, expected in [
            ("3", [3]),
            ("100,1,10", [1, 10, 100]),
            ("0.01:100", [0.01, 0.1, 1, 10, 100]),
            ("2^-2:2^1", [0.25, 0.5, 1, 2]),
            ("2^-30:2^-26:2^2", [2**-30, 2**-28, 2**-26]),
            ("0.1:1:3,5", [0.1, 0.3, 0.9, 5]),
        ]:
            cells = self.report(f"tune -t 0 -c {text} iris model")["cells"]
            self.assertEqual([cell["cost"] for cell in cells], expected)

    def test_bad_axes(self):
        for text in ["x", "1,", "1:", "2^", "1:2:", "1:2:3:4", "-2^2", "2^9999"]:
            self.refuses(f"tune -c {text} iris model", "cost must be X,FIRST:LAST", USAGE)
        for text in ["0:1", "2:1", "1:2:1", "1:inf", "1:nan"]:
            self.refuses(f"tune -c {text} iris model", "must rise", USAGE)
        self.refuses("tune -c 1:2:1.0000001 iris model", "more than 1000 values", USAGE)
        self.refuses("tune -c 1,-1 iris model", "cost must be above 0", USAGE)

    @unittest.skipUnless(SHARED, "WOLFE_SHARED_DIR is not set")
    def test_no_options_are_needed_for_svmguide1(self):
        self.wolfe("tune", f"{SHARED}/data/svmguide1.gz", "model")
        report = self.report("predict", f"{SHARED}/data/svmguide1.t.gz", "model")
        self.assertGreaterEqual(report["accuracy"], 0.965)


class Report(ProgramTest):
    def test_the_table_holds_every_score_and_marks_the_best(self):
        line = "tune -c 0.01,1,100 -g 0.01,0.1 iris model"
        result, report = self.wolfe(line), self.report(line)
        heading, *rows = (row.split() for row in result.stdout.splitlines()[1:5])
        self.assertEqual(heading, ["cost", "0.01", "0.1"])
        self.assertEqual([row[0] for row in rows], ["0.01", "1", "100"])
        expected = [f"{'*' * (c == report['best'])}{c['score']:#.4g}" for c in report["cells"]]
        self.assertEqual([score for row in rows for score in row[1:]], expected)
        self.assertEqual(result.stderr, "")
        self.assertEqual(self.wolfe(line, "-q").stdout, "")

    def test_the_advice_at_an_edge_can_be_followed(self):
        line = "tune -s 3 -p 0.1 -g 0.1 iris model"
        self.assertEqual(self.report(f"{line} -c 0.001,0.01")["edges"], {"cost": "greatest"})
        (advice,) = re.findall("further, try (.*)", self.wolfe(f"{line} -c 0.001,0.01").stdout)
        self.assertEqual(advice, "--cost 0.001,0.01,0.1,1")
        self.assertEqual(self.report(f"{line} {advice}")["best"]["cost"], 1)
        self.assertNotIn("further", self.wolfe(f"{line} -c 1").stdout)

    def test_a_terminal_gets_a_bar_that_is_then_erased(self):
        terminal, stream = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, stream)
        process = subprocess.run(
            [PROGRAM, "tune", "-c", "1", "iris", "model"], stderr=stream, stdout=subprocess.DEVNULL
        )
        self.assertEqual(process.returncode, 0)
        os.write(stream, b"end")
        shown = b""
        while not shown.endswith(b"end"):
            shown += os.read(terminal, 4096)
        self.assertRegex(shown, rb"^\rsearching +\[[# ]+\] +\d+%.*\rtraining .*\r +\rend$")

    def test_the_heat_map_holds_every_score_and_outlines_the_best(self):
        for options in ["", "-t 0", "-s 1 -n 0.2,0.9 -w1 0.5", "-s 3", "-s 4 -t 0", "-c 1 -g 1"]:
            with self.subTest(options):
                report = self.report(f"tune {options} --plot grid.svg iris model")
                drawn = ElementTree.parse("grid.svg").findall(".//*[@class='cell']")
                scores = (cell["score"] for cell in report["cells"])
                expected = ["none" if score is None else f"{score:#.4g}" for score in scores]
                self.assertCountEqual([cell[1].text for cell in drawn], expected)
                (best,) = (cell for cell in drawn if cell.find("*[@class='best']") is not None)
                self.assertEqual(best[1].text, f"{report['best']['score']:#.4g}")
                self.assertEqual(best[0].get("fill"), "#ffe85c")

    def test_the_plot_is_checked_before_the_search(self):
        self.refuses("tune --plot model iris model", "another output")
        self.refuses("tune --plot out --save-ranges out iris model", "another output")
        self.refuses("tune --plot iris iris model", "an input")


class StoppingShort(ProgramTest):
    def test_only_the_final_model_decides_the_exit_code(self):
        Path("noise").write_text(noise_text(100))
        Path("folds").write_text("0\n0\n1\n1\n" * 25)
        line = "tune -s 3 -p 0.1 -g 1 --fold-file folds --max-iterations 400 noise model"
        report = self.report(f"{line} -c 0.001,1e6")
        self.assertEqual([cell["converged"] for cell in report["cells"]], [True, False])
        self.assertIn("? a fold did not converge", self.wolfe(f"{line} -c 0.001,1e6").stdout)
        self.assertIs(self.report(f"{line} -c 1e6", code=NOT_CONVERGED)["converged"], False)

    def test_a_time_limit_keeps_the_best_finished_cell(self):
        # The first gamma needs a few support vectors. With the second, every row is one.
        rows = (f"{row % 2} 1:{row % 2 * 1e7 + row}\n" for row in range(200000))
        Path("far").write_text("".join(rows))
        options = "--time-limit 4 --threads 1 -m 50 --scale none -v 2 -c 10 -g 1e-14,1"
        report = self.report(f"tune {options} far model")
        self.assertEqual([cell["score"] for cell in report["cells"]], [1, None])
        self.assertEqual((report["gamma"], report["converged"]), (1e-14, True))
        self.assertIn("time limit", report["search_status"])

    def test_a_time_limit_with_no_finished_cell_saves_nothing(self):
        self.refuses("tune --time-limit 1e-9 iris model", "before any cell was finished")

    def test_a_signal_stops_the_search(self):
        self.stops_at_a_signal("tune --plot grid.svg", "model was not written")


if __name__ == "__main__":
    unittest.main()
