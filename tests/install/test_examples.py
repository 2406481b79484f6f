"""The examples, built both ways on the installed library, and run."""

import re
import unittest
from xml.etree import ElementTree

from installed import CHECKOUT, PREFIX, STRICT, InstalledTest

EXAMPLES = CHECKOUT / "examples"
FLAGS = " ".join(STRICT)
CLAIMS = {
    "hard_margin": 2,
    "hard_iris": 2,
    "inseparable": 3,
    "two_costs": 2,
    "rings": 2,
    "grid_search": 4,
    "dual_ascent": 2,
}
PLOTS = {"hard_margin", "inseparable", "small_cost", "large_cost", "rings"}


def outline(path):
    """All of a picture but its paths' vertices, which a last bit can add or drop."""
    return [
        (element.tag, element.text, element.attrib | {"d": element.get("d", "").count("M")})
        for element in ElementTree.parse(path).iter()
    ]


class Examples(InstalledTest):
    def check(self, folder):
        self.assertEqual(self.output(f"{folder}/first"), "true\n")
        # The widest margin bisects the nearest points of the two classes, (2, 0) and (0, 1).
        self.assertEqual(self.output(f"{folder}/sparse"), "w = (0.8, -0.4), b = -0.6\n")
        iris = self.output(f"{folder}/iris", EXAMPLES / "data/iris.csv")
        (correct,) = re.findall(r"predicted (\d+) of 50 unseen flowers correctly", iris)
        self.assertGreaterEqual(int(correct), 47)

        # These exit with an error unless what they claim is true.
        for name, claims in CLAIMS.items():
            data = [EXAMPLES / "data/iris.csv"] if "iris" in name else []
            self.assertEqual(self.output(f"{folder}/{name}", *data).count("checked: "), claims)
        self.assertEqual({path.stem for path in self.folder.glob("*.svg")}, PLOTS)
        self.assertGreater(self.rings("small_cost.svg"), self.rings("large_cost.svg"))
        self.assertEqual(
            outline(self.folder / "rings.svg"), outline(CHECKOUT / "docs/images/rings.svg")
        )

    def rings(self, name):
        return len(ElementTree.parse(self.folder / name).find("*[@class='support-vectors']"))

    def test_cmake(self):
        flags = [f"-DCMAKE_C_FLAGS={FLAGS}", f"-DCMAKE_CXX_FLAGS={FLAGS}"]
        self.cmake_build(EXAMPLES, f"-DCMAKE_PREFIX_PATH={PREFIX}", *flags)
        self.check("build")

    def test_make(self):
        self.output("make", "-f", EXAMPLES / "Makefile", f"CFLAGS={FLAGS}", f"CXXFLAGS={FLAGS}")
        self.check(".")


if __name__ == "__main__":
    unittest.main()
