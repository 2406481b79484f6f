"""Each block of C in the README and the docs is a whole program that compiles and succeeds."""

import re
import shutil
import unittest

from installed import CC, CHECKOUT, STRICT, InstalledTest

BLOCK = re.compile(r"^ *```c\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks():
    for page in [*CHECKOUT.glob("README.md"), *sorted(CHECKOUT.glob("docs/*.md"))]:
        text = page.read_text()
        for match in BLOCK.finditer(text):
            yield page, text.count("\n", 0, match.start(1)) + 1, match[1]


class Docs(InstalledTest):
    def test_every_block_runs(self):
        shutil.copytree(CHECKOUT / "examples/data", self.folder / "examples/data")
        found = [block for block in blocks() if "wolfe/mpi.h" not in block[2]]  # see test_mpi.py
        self.assertTrue(found)
        for page, line, code in found:
            with self.subTest(f"{page.name}:{line}"):
                (self.folder / "block.c").write_text(f'#line {line} "{page}"\n{code}')
                self.build_and_run(CC, "-std=c99", *STRICT, "block.c", *self.shared_flags(), "-lm")


if __name__ == "__main__":
    unittest.main()
