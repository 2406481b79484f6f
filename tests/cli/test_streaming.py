"""wolfe predict on more rows than one batch: its memory, and what a stop part way leaves."""

import os
import resource
import signal
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ProgramTest

WIDTH = 16
MEMORY_CAP = 400 << 20  # OpenBLAS alone reserves buffers of 128 MiB


def table_row(x, label):
    return f"{x}," * WIDTH + f"{label}\n"


def text_row(x, label):
    return f"{label} " + " ".join(f"{k + 1}:{x}" for k in range(WIDTH)) + "\n"


# A header, and three rows that a model of the first two predicts as 0, 1 and 1.
FORMS = [
    (header, row(1, 0) + row(3, 1), row(4, 0))
    for header, row in [
        ("".join(f"x{k}," for k in range(WIDTH)) + "y\n", table_row),
        ("", text_row),
    ]
]


class Streaming(ProgramTest):
    def each_form(self):
        for header, training, wrong in FORMS:
            self.wolfe("train -t 0 - model", input=header + training)
            yield header, training + wrong

    def test_each_row_gets_one_prediction_in_order(self):
        for header, rows in self.each_form():
            Path("data").write_text(header + rows * 40000)
            expected = ("prediction\n" if header else "") + "0\n1\n1\n" * 40000
            self.assertTrue(self.wolfe("predict data model").stdout == expected)
            for output in ["", "out"]:
                report = self.report(f"predict data model {output}")
                self.assertEqual((report["rows"], report["correct"]), (120000, 80000))
            self.assertTrue(Path("out").read_text() == expected)

    @unittest.skipIf(b"__asan_init" in Path(PROGRAM).read_bytes(), "ASan needs the address space")
    def test_more_rows_than_the_memory_could_hold(self):
        repeats, blocks = 10000, 120
        self.assertGreater(3 * repeats * blocks * WIDTH * 8, MEMORY_CAP)
        for header, rows in self.each_form():
            with subprocess.Popen(
                [PROGRAM, "predict", "-q", "--threads", "1", "-", "model", "out"],
                stdin=subprocess.PIPE,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
            ) as process:
                process.stdin.writelines([header.encode()] + [rows.encode() * repeats] * blocks)
            self.assertEqual(process.returncode, 0)
            self.assertEqual(Path("out").read_bytes().count(b"0\n1\n1\n"), repeats * blocks)

    def test_an_error_in_a_late_row_keeps_the_earlier_output(self):
        Path("out").write_text("earlier")
        for header, rows in self.each_form():
            Path("data").write_text(
                header + rows * 40000 + rows.replace("3,", "oops,").replace(":3", ":oops")
            )
            self.refuses("predict data model out", f"data(:|, line ){120002 + bool(header)}")

    def test_a_signal_part_way_keeps_the_earlier_output(self):
        Path("out").write_text("earlier")
        for (header, rows), number in zip(self.each_form(), [signal.SIGTERM, signal.SIGKILL]):
            command = [PROGRAM, "predict", "-", "model", "out"]
            with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
                process.stdin.write((header + rows * 60000).encode())
                process.stdin.flush()
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
            self.assertEqual(Path("out").read_text(), "earlier")
            self.assertEqual(sorted(os.listdir()), ["iris", "model", "out"])


if __name__ == "__main__":
    unittest.main()
