"""The examples, built both ways on the installed library, and run."""

import re
import unittest

from installed import CHECKOUT, PREFIX, STRICT, InstalledTest

EXAMPLES = CHECKOUT / "examples"
FLAGS = " ".join(STRICT)


class Examples(InstalledTest):
    def check(self, folder):
        self.assertEqual(self.output(f"{folder}/first"), "true\n")
        # The widest margin bisects the nearest points of the two classes, (2, 0) and (0, 1).
        self.assertEqual(self.output(f"{folder}/sparse"), "w = (0.8, -0.4), b = -0.6\n")
        iris = self.output(f"{folder}/iris", EXAMPLES / "data/iris.csv")
        (correct,) = re.findall(r"predicted (\d+) of 50 unseen flowers correctly", iris)
        self.assertGreaterEqual(int(correct), 47)

    def test_cmake(self):
        flags = [f"-DCMAKE_C_FLAGS={FLAGS}", f"-DCMAKE_CXX_FLAGS={FLAGS}"]
        self.cmake_build(EXAMPLES, f"-DCMAKE_PREFIX_PATH={PREFIX}", *flags)
        self.check("build")

    def test_make(self):
        self.output("make", "-f", EXAMPLES / "Makefile", f"CFLAGS={FLAGS}", f"CXXFLAGS={FLAGS}")
        self.check(".")


if __name__ == "__main__":
    unittest.main()
