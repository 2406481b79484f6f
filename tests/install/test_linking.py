"""Programs on the installed library, through pkg-config and CMake, shared and static."""

import itertools
import unittest

from installed import CC, CXX, FIRST, HERE, LIBDIR, PREFIX, STRICT, VERSION, InstalledTest


class PkgConfig(InstalledTest):
    def test_version(self):
        self.assertEqual(self.pkg_config("--modversion"), [VERSION])

    def test_shared(self):
        self.assertEqual(self.build_and_run(CC, FIRST, *self.shared_flags()), "true\n")
        self.assertIn(f"=> {LIBDIR}/libwolfe.so", self.output("ldd", "program"))

    def test_static(self):
        self.assertEqual(self.build_and_run(CC, FIRST, *self.static_flags()), "true\n")
        self.assertFalse(self.needs_shared_wolfe("program"))

    def test_fully_static(self):
        flags = self.pkg_config("--static", "--cflags", "--libs")
        self.assertEqual(self.build_and_run(CC, "-static", FIRST, *flags), "true\n")
        self.assertIn("no dynamic section", self.output("readelf", "--dynamic", "program"))

    def test_the_static_library_links_into_a_shared_one(self):
        self.output(CC, "-shared", "-fPIC", FIRST, *self.static_flags(), "-o", "libfirst.so")
        self.assertEqual(self.build_and_run(CC, "./libfirst.so"), "true\n")


class CMakePackage(InstalledTest):
    def check(self, language):
        options = [f"-DLANGUAGE={language}", f"-DVERSION={VERSION}"]
        self.cmake_build(HERE / "consumer", f"-DCMAKE_PREFIX_PATH={PREFIX}", *options)
        self.check_consumer()

    def test_c_project(self):
        self.check("C")

    def test_project_with_only_cxx(self):
        self.check("CXX")


class Neighbours(InstalledTest):
    def test_the_header_stands_alone_as_c99_and_cxx(self):
        (self.folder / "alone").write_text("#include <wolfe/svm.h>\n" * 2)
        for compiler, language, standard in [
            (CC, "c", "c99"),
            (CC, "c", "c11"),
            (CXX, "c++", "c++11"),
            (CXX, "c++", "c++20"),
        ]:
            flags = [f"-std={standard}", *STRICT, f"-I{PREFIX}/include", "-fsyntax-only"]
            self.output(compiler, *flags, "-x", language, "alone")

    def test_libsvm_in_the_same_program(self):
        shared = [self.shared_flags(), ["-lsvm"]]
        static = [self.static_flags(), ["-l:libsvm.a", "-lstdc++", "-lm"]]
        for compiler, language in [(CC, "c"), (CXX, "c++")]:
            source = ["-x", language, HERE / "beside_libsvm.c"]
            self.output(compiler, *STRICT, *self.pkg_config("--cflags"), "-c", *source, "-oboth.o")
            for libraries in [shared, static]:
                for first, second in itertools.permutations(libraries):
                    output = self.build_and_run(compiler, "both.o", *first, *second)
                    self.assertEqual(output, "7 7\n")

    def test_the_program_runs_from_the_moved_prefix(self):
        self.assertIn(f"wolfe {VERSION}\n", self.output(PREFIX / "bin/wolfe", "--version"))

    def test_the_program_shares_the_c_library_for_the_sake_of_iconv(self):
        self.assertIn("[libc.so", self.output("readelf", "--dynamic", PREFIX / "bin/wolfe"))


if __name__ == "__main__":
    unittest.main()
