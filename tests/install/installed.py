"""The base of the tests of the installed library: a scratch folder, and ways to build in it."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
FIRST = CHECKOUT / "examples/first.c"
PREFIX = Path(os.environ["WOLFE_PREFIX"])
LIBDIR = Path(os.environ["WOLFE_LIBDIR"])
VERSION = os.environ["WOLFE_VERSION"]
CMAKE = os.environ["CMAKE"]
CC = os.environ["CC"]
CXX = os.environ.get("CXX", "c++")
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

os.environ["PKG_CONFIG_PATH"] = f"{LIBDIR}/pkgconfig:{os.environ.get('PKG_CONFIG_PATH', '')}"


class InstalledTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *command: object) -> str:
        """Runs a command in the scratch folder. It must succeed."""
        words = [str(word) for word in command]
        result = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, f"{words}\n{result.stdout}{result.stderr}")
        return result.stdout

    def pkg_config(self, *options: str) -> list[str]:
        return shlex.split(self.output("pkg-config", *options, "wolfe"))

    def shared_flags(self) -> list[str]:
        return [*self.pkg_config("--cflags", "--libs"), f"-Wl,-rpath,{LIBDIR}"]

    def static_flags(self) -> list[str]:
        """For libwolfe.a in a program whose other libraries are shared."""
        flags = self.pkg_config("--static", "--cflags", "--libs")
        return ["-l:libwolfe.a" if flag == "-lwolfe" else flag for flag in flags]

    def build_and_run(self, *compiler_command: object) -> str:
        self.output(*compiler_command, "-o", "program")
        return self.output("./program")

    def cmake_build(self, source: Path, *options: str) -> None:
        self.output(CMAKE, "-S", source, "-B", "build", *options)
        self.output(CMAKE, "--build", "build", "--parallel", len(os.sched_getaffinity(0)))

    def needs_shared_wolfe(self, program: str) -> bool:
        return "[libwolfe.so" in self.output("readelf", "--dynamic", program)

    def check_consumer(self) -> None:
        """Runs the two programs of the project in consumer/."""
        for program, shared in [("build/on_shared", True), ("build/on_static", False)]:
            self.assertEqual(self.output(program), "true\n")
            self.assertEqual(self.needs_shared_wolfe(program), shared)
