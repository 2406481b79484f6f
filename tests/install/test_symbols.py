"""The names that the installed libraries bring into a program."""

import re
import unittest

from installed import LIBDIR, PREFIX, VERSION, InstalledTest


class Symbols(InstalledTest):
    def defined(self, *arguments):
        listing = self.output("nm", "--defined-only", "--extern-only", *arguments)
        return set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE))

    def declared(self):
        header = (PREFIX / "include/wolfe/svm.h").read_text()
        return set(re.findall(r"^WOLFE_API [^(]*?(wolfe_\w+)\(", header, re.MULTILINE))

    def test_the_shared_library_exports_exactly_the_header_with_versions(self):
        self.assertIn("wolfe_train", self.declared())
        node = rf"WOLFE_{VERSION.split('.')[0]}\.\d+"
        names = self.defined("--dynamic", LIBDIR / "libwolfe.so")
        private = {name for name in names if name.endswith("WOLFE_PRIVATE")}
        self.assertEqual(
            {name.split("@")[0] for name in private}, {"WOLFE_PRIVATE", "wolfe_private_team_calls"}
        )
        functions = {n for n in names - private if not re.fullmatch(f"{node}(@@{node})?", n)}
        self.assertEqual({name.split("@")[0] for name in functions}, self.declared())
        for name in functions:
            self.assertRegex(name, f"@@{node}$")

    def test_every_name_in_the_static_library_has_the_prefix(self):
        names = self.defined(LIBDIR / "libwolfe.a")
        self.assertLessEqual(self.declared(), names)
        self.assertEqual([name for name in names if not name.startswith("wolfe_")], [])

    def test_soname(self):
        dynamic = self.output("readelf", "--dynamic", LIBDIR / "libwolfe.so")
        self.assertRegex(dynamic, rf"SONAME.*\[libwolfe\.so\.{VERSION.split('.')[0]}\]")
        self.assertNotRegex(dynamic, "RPATH|RUNPATH")


if __name__ == "__main__":
    unittest.main()
