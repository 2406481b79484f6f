"""The README's commands take a new user from the example files to the predictions that it shows."""

import os
import re
import subprocess
import unittest

from program import CHECKOUT, PROGRAM, ProgramTest
from sheets import read_table


class Readme(ProgramTest):
    def test_the_commands_work_where_the_examples_leave_the_program(self):
        readme = (CHECKOUT / "README.md").read_text(encoding="utf-8")
        blocks = re.findall(r"```sh\n(.*?)```", readme, re.DOTALL)
        (shown,) = re.findall(r"```csv\n(.*?)```", readme, re.DOTALL)
        os.symlink(CHECKOUT / "examples", "examples")
        os.makedirs("build-examples/prefix/bin")
        os.symlink(PROGRAM, "build-examples/prefix/bin/wolfe")

        script = "".join(block for block in blocks if re.search(r"(?m)^wolfe ", block))
        result = subprocess.run(["sh", "-ec", script], capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stdout[-len(shown) :], shown)
        predicted = read_table("build-examples/iris-predicted.csv")
        flowers = read_table("examples/data/iris.csv")
        self.assertGreater(sum(row[-1:] == found for row, found in zip(flowers, predicted)), 143)


if __name__ == "__main__":
    unittest.main()
