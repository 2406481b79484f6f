"""Signals in each phase, closed pipes, and what a terminal sees."""

import contextlib
import os
import pty
import signal
import subprocess
import time
import unittest
from pathlib import Path

from program import ERROR, PROGRAM, ProgramTest, catches, noise_text

SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


class Running(ProgramTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train iris model")
        Path("out").write_text("earlier")
        os.mkfifo("fifo")

    @contextlib.contextmanager
    def running(self, line, disposition=signal.SIG_DFL, **how):
        def prepare():
            for number in SIGNALS:
                signal.signal(number, disposition)

        how = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, **how}
        with subprocess.Popen([PROGRAM, *line.split()], preexec_fn=prepare, **how) as process:
            try:
                yield process
            finally:
                process.kill()

    def wait_until(self, process, condition):
        while not condition():
            self.assertIsNone(process.poll(), "it ended too soon")
            time.sleep(0.005)

    def stop(self, process, number=signal.SIGINT):
        """Checks that the signal ends the process, and gives its messages."""
        process.send_signal(number)
        messages = process.communicate()[1]
        self.assertEqual(process.returncode, -number)
        return messages


class Signals(Running):
    def test_while_waiting_for_input(self):
        before = files()
        for line in [
            "train fifo out",
            "predict fifo model out",
            "predict iris fifo out",
            "validate fifo out",
            "tune fifo out",
            "check fifo model",
            "inspect model fifo",
            "qp fifo folder",
            "plot fifo model out",
            "convert fifo out",
        ]:
            with self.subTest(line), self.running(line) as process, open("fifo", "w"):
                self.stop(process)
                self.assertEqual(files(), before)

    def test_part_way_through_a_stream_of_rows(self):
        before = files()
        with self.running("predict - model out", stdin=subprocess.PIPE) as process:
            process.stdin.write(Path("iris").read_bytes() * 2000)
            process.stdin.flush()
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual(files(), before)

    def test_while_waiting_for_a_reader_of_the_output(self):
        before = files()
        for line in [
            "train iris fifo",
            "validate iris fifo",
            "tune -c 1 -g 1 iris fifo",
            "plot iris model fifo",
            "convert model fifo",
        ]:
            with self.subTest(line), self.running(line) as process:
                self.wait_until(process, lambda: catches(process.pid, signal.SIGINT))
                self.stop(process)
                self.assertEqual(files(), before)

    def test_a_long_write_is_abandoned_and_leaves_nothing(self):
        Path("few").write_text(noise_text(4))
        Path("many").write_text(noise_text(4000))
        self.wolfe("qp few earlier")
        before = files()
        for number, folder in zip(SIGNALS, ["earlier", "new", "earlier"]):
            with self.subTest(number), self.running(f"qp many {folder}") as process:
                self.wait_until(process, lambda place=folder: any(Path(place).glob(".*")))
                process.send_signal(number)  # an impatient second one does no harm
                self.assertEqual(self.stop(process, number), b"")
                self.assertEqual(files(), before)

    def test_an_ignored_signal_stays_ignored(self):
        with self.running("convert model fifo", signal.SIG_IGN) as process:
            with open("fifo", "rb") as reader:
                for number in SIGNALS:
                    process.send_signal(number)
                self.assertEqual(reader.read(), Path("model").read_bytes())
            self.assertEqual(process.wait(), 0)
        Path("noise").write_text(noise_text(2000))
        with self.running("train noise out", signal.SIG_IGN) as process:
            while process.poll() is None:
                process.send_signal(signal.SIGINT)
                time.sleep(0.001)
            self.assertEqual(process.returncode, 0)


class ClosedPipes(ProgramTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train iris model")
        reader, self.pipe = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, self.pipe)

    def test_the_program_ends_quietly(self):
        for line in ["--help", "predict iris model", "inspect model iris", "validate iris -"]:
            with self.subTest(line):
                result = self.wolfe(line, stdout=self.pipe, code=-signal.SIGPIPE)
                self.assertEqual(result.stderr, "")

    def test_the_model_is_saved_before_the_summary_is_lost(self):
        self.wolfe("train iris again", stdout=self.pipe, code=-signal.SIGPIPE)
        self.assertEqual(Path("again").read_bytes(), Path("model").read_bytes())

    def test_it_is_an_error_where_the_signal_is_ignored(self):
        how = {"stdout": self.pipe, "restore_signals": False}
        self.refuses("predict iris model", "standard output: Broken pipe", ERROR, **how)


class Terminal(Running):
    def setUp(self):
        super().setUp()
        self.terminal, self.stream = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.close, self.stream)

    def read_through(self, ending):
        shown = b""
        while ending not in shown:
            shown += os.read(self.terminal, 4096)
        return shown

    def shown(self):
        os.write(self.stream, b"<end>")
        return self.read_through(b"<end>").removesuffix(b"<end>")

    def test_the_bar_is_only_for_a_terminal_on_standard_error(self):
        for line, activity in [("train iris out", b"training"), ("validate iris", b"validating")]:
            with self.running(line, stdout=subprocess.PIPE, stderr=self.stream) as process:
                self.assertRegex(process.communicate()[0], rb"^rows [^\r]*$")
            self.assertRegex(self.shown(), rb"^(\r%b +\[[# ]{25}\] +\d+%%)+\r +\r$" % activity)
            with self.running(f"{line} --quiet", stderr=self.stream) as process:
                self.assertEqual(process.wait(), 0)
            self.assertEqual(self.shown(), b"")
            self.assertEqual(self.wolfe(line, stdout=self.stream).stderr, "")
            self.assertNotIn(b"%", self.shown())

    def test_the_bar_is_erased_before_the_word_of_an_interrupt(self):
        Path("noise").write_text(noise_text(30000))
        with self.running("train -c 1e6 -g 100 noise out", stderr=self.stream) as process:
            self.read_through(b"%")
            self.stop(process)
        self.assertRegex(self.shown(), rb"\r +\rwolfe: interrupted; out was not written\r\n$")


if __name__ == "__main__":
    unittest.main()
