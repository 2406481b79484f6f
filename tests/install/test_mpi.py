"""The installed libwolfe_mpi and wolfe-mpi, and that the rest needs no MPI."""

import os
import re
import shlex
import shutil
import unittest

from installed import CC, CHECKOUT, CXX, HERE, LIBDIR, PREFIX, STRICT, InstalledTest
from test_docs import blocks

LAUNCH = [os.environ["WOLFE_MPIEXEC"], "-n", "2"]


class Installed(InstalledTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(CHECKOUT / "examples/data", self.folder / "examples/data")
        self.programs = [code for _, _, code in blocks() if "wolfe/mpi.h" in code]
        (self.folder / "app.c").write_text(self.programs[0])

    def check_model(self):
        self.output(PREFIX / "bin/wolfe", "check", "examples/data/iris.csv", "iris.model")
        (self.folder / "iris.model").unlink()

    def test_the_docs_through_pkg_config(self):
        flags = shlex.split(self.output("pkg-config", "--cflags", "--libs", "wolfe-mpi"))
        for code in self.programs:
            (self.folder / "app.c").write_text(code)
            self.output(CC, "-std=c99", *STRICT, "app.c", *flags, f"-Wl,-rpath,{LIBDIR}")
            self.output(*LAUNCH, "./a.out")
            self.check_model()
        self.output(CXX, "-x", "c++", "app.c", "-x", "none", *flags)

    def test_the_cmake_package(self):
        for language in ["C", "CXX"]:
            options = [f"-DLANGUAGE={language}", f"-DSOURCE={self.folder / 'app.c'}"]
            self.cmake_build(HERE / "mpi_consumer", f"-DCMAKE_PREFIX_PATH={PREFIX}", *options)
            for program in ["build/on_shared", "build/on_static"]:
                self.output(*LAUNCH, program)
                self.check_model()
            shutil.rmtree(self.folder / "build")

    def test_the_commands_of_the_docs(self):
        page = (CHECKOUT / "docs/mpi.md").read_text()
        lines = re.findall(r"^mpirun -n 4 wolfe-mpi (.*)", page, re.MULTILINE)
        self.assertTrue(lines)
        for line in lines:
            words = re.sub(r"train\.(txt|csv)", "examples/data/iris.csv", line).split()
            self.assertRegex(self.output(*LAUNCH, PREFIX / "bin/wolfe-mpi", *words), r"rows +150")

    def test_the_library_exports_exactly_its_header(self):
        header = (PREFIX / "include/wolfe/mpi.h").read_text()
        listing = self.output("nm", "--defined-only", "--dynamic", LIBDIR / "libwolfe_mpi.so")
        self.assertEqual(
            set(re.findall(r" T (\w+)@@WOLFE_MPI_", listing)),
            set(re.findall(r"^WOLFE_API \w+ (\w+)\(", header, re.MULTILINE)),
        )

    def test_the_core_needs_no_mpi(self):
        for file in [LIBDIR / "libwolfe.so", LIBDIR / "libwolfe.a", PREFIX / "bin/wolfe"]:
            self.assertNotIn("MPI_", self.output("nm", file))
        self.assertNotIn("libmpi", self.output("ldd", LIBDIR / "libwolfe.so", PREFIX / "bin/wolfe"))
        self.assertNotIn("-lwolfe_mpi", self.pkg_config("--static", "--libs"))


if __name__ == "__main__":
    unittest.main()
