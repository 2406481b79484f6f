"""The base of the program's tests: a scratch folder with Iris in it, and ways to run wolfe."""

import json
import os
import random
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

PROGRAM = os.environ["WOLFE_PROGRAM"]
CHECKOUT = Path(__file__).resolve().parents[2]
ERROR, USAGE, NOT_CONVERGED, NOT_CERTIFIED, NOT_SEPARABLE = 1, 2, 3, 4, 5


def iris_text() -> str:
    """Iris as LIBSVM text, with the species labelled 1, 2 and 3."""
    labels: dict[str, int] = {}
    text = ""
    for line in (CHECKOUT / "examples/data/iris.csv").read_text().splitlines()[1:]:
        *features, species = line.split(",")
        pairs = " ".join(f"{index}:{value}" for index, value in enumerate(features, start=1))
        text += f"{labels.setdefault(species, len(labels) + 1)} {pairs}\n"
    return text


def noise_text(rows: int) -> str:
    """Two classes that nothing separates, which are slow to fit closely."""
    draw = random.Random(1).random
    return "".join(f"{row % 2} 1:{draw()} 2:{draw()} 3:{draw()}\n" for row in range(rows))


def numbers(text: str) -> list[list[float]]:
    return [[float(word) for word in line.split()] for line in text.splitlines()]


def catches(pid: int, number: int) -> bool:
    (mask,) = re.findall(r"SigCgt:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())
    return bool(int(mask, 16) >> (number - 1) & 1)


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        Path("iris").write_text(iris_text())

    def wolfe(
        self, line: str, *words: str, code: int = 0, **how: Any
    ) -> "subprocess.CompletedProcess[str]":
        """Runs the words of `line` and then `words`, and checks the exit code."""
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
        result = subprocess.run([PROGRAM, *line.split(), *words], encoding="utf-8", **how)
        self.assertEqual(result.returncode, code, result.stderr)
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")  # which also exit with 1
        return result

    def report(self, line: str, *words: str, **how: Any) -> Any:
        """The one object that --json prints, parsed strictly."""
        output = self.wolfe(line, *words, "--json", **how).stdout
        return json.loads(output, parse_constant=self.fail)

    def refuses(self, line: str, message: str, code: int = ERROR, **how: Any) -> None:
        """Checks for a failure that says why, prints no result and changes no file."""

        def files() -> dict[Path, bytes]:
            return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}

        with self.subTest(line):
            before = files()
            result = self.wolfe(line, code=code, **how)
            self.assertRegex(result.stderr, message)
            self.assertFalse(result.stdout)
            self.assertEqual(files(), before)

    def stops_at_a_signal(self, command: str, message: str) -> None:
        """Checks that a long run ends by the signal, and leaves its output as it was."""
        Path("noise").write_text(noise_text(30000))
        Path("model").write_text("earlier")
        for number in [signal.SIGINT, signal.SIGTERM]:
            with subprocess.Popen(
                [PROGRAM, *command.split(), "-c", "1e6", "-g", "100", "noise", "model"],
                stderr=subprocess.PIPE,
                encoding="utf-8",
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                while process.poll() is None and not catches(process.pid, number):
                    time.sleep(0.01)
                process.send_signal(number)
                self.assertIn(f"interrupted; {message}", process.communicate()[1])
            self.assertEqual(process.returncode, -number)
            self.assertEqual(Path("model").read_text(), "earlier")
            self.assertEqual(sorted(os.listdir()), ["iris", "model", "noise"])
