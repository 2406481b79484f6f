"""Wolfe built inside another CMake project, and on its own."""

import json
import os
import shutil
import unittest

from installed import CHECKOUT, CMAKE, FIRST, HERE, InstalledTest

for variable in ["CFLAGS", "CXXFLAGS", "CMAKE_BUILD_TYPE"]:
    os.environ.pop(variable, None)


class Embedding(InstalledTest):
    def configure(self, source, *options):
        self.output(CMAKE, "-S", source, "-B", "build", *options)
        return (self.folder / "build/CMakeCache.txt").read_text()

    def build_consumer(self, *options):
        # Unoptimised, as that compiles soonest.
        self.cmake_build(HERE / "consumer", "-DCMAKE_C_FLAGS=-O0", *options)
        self.check_consumer()

    def test_add_subdirectory(self):
        self.build_consumer("-DLANGUAGE=C", f"-DFOLDER={CHECKOUT}")
        self.output(CMAKE, "--install", "build", "--prefix", "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_without_openmp(self):
        options = ["-DWOLFE_OPENMP=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_OpenMP=ON"]
        self.build_consumer("-DLANGUAGE=C", f"-DFOLDER={CHECKOUT}", *options)

    def test_fetch_content_into_a_project_with_only_cxx(self):
        repository = self.folder / "repository"
        for folder in ["cmake", "include", "src"]:
            shutil.copytree(CHECKOUT / folder, repository / folder)
        shutil.copy(CHECKOUT / "CMakeLists.txt", repository)
        git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email="]
        self.output(*git, "init", "--initial-branch=main")
        self.output(*git, "add", ".")
        self.output(*git, "commit", "--no-gpg-sign", "--message=Snapshot")
        self.build_consumer("-DLANGUAGE=CXX", f"-DGIT_URL=file://{repository}")

    def test_nothing_leaks_into_the_parent(self):
        options = ["-DLANGUAGE=C", f"-DFOLDER={CHECKOUT}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        cache = self.configure(HERE / "consumer", *options, "-DWOLFE_WARNINGS_AS_ERRORS=ON")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", cache)
        self.assertFalse((self.folder / "build/wolfe/tests").exists())

        entries = json.loads((self.folder / "build/compile_commands.json").read_text())
        flags = {
            os.path.normpath(entry["file"]): {w for w in entry["command"].split() if w[0] == "-"}
            for entry in entries
            if "on_shared" not in entry["command"]
        }
        self.assertEqual(flags.pop(str(FIRST)), {f"-I{CHECKOUT}/include", "-x", "-c", "-o"})
        self.assertIn("-O3", flags[f"{CHECKOUT}/src/base/memory.c"])
        self.assertNotIn(f"{CHECKOUT}/src/cli/main.c", flags)
        self.assertFalse(set().union(*flags.values()) & {"-march=native", "-ffast-math", "-Ofast"})

    def test_on_its_own_it_is_a_release_build(self):
        self.assertIn("CMAKE_BUILD_TYPE:STRING=Release\n", self.configure(CHECKOUT))


if __name__ == "__main__":
    unittest.main()
