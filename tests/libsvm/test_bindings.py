"""LIBSVM's Python bindings, which read svm_model's fields, find the same in the drop-in's."""

import json
import os
import shutil
import sys
import unittest
from pathlib import Path

from clients import DROP_IN, HERE, ON_LIBSVM, ON_WOLFE, ClientTest

BINDING = os.environ.get("WOLFE_LIBSVM_BINDING")


class Bindings(ClientTest):
    def compare(self, module, our_env, their_env):
        probe = [sys.executable, "-B", HERE / "probe.py", module]
        (on_wolfe, ours), (also_on_wolfe, theirs) = (
            json.loads(self.output(env, *probe).splitlines()[-1]) for env in [our_env, their_env]
        )
        self.assertTrue(on_wolfe and not also_on_wolfe)
        for case, expected in theirs.items():
            with self.subTest(case):
                self.assert_close(ours[case].pop("numbers"), expected.pop("numbers"), 1e-3)
                self.assertEqual(ours[case], expected)

    def test_debian_s(self):
        self.compare("svmutil", ON_WOLFE, ON_LIBSVM)

    @unittest.skipUnless(BINDING, "WOLFE_LIBSVM_BINDING is not set")
    def test_version_3_37(self):
        """It loads the library in its own folder by path, so that file becomes a link."""
        shutil.copytree(Path(BINDING, "libsvm"), self.folder / "site/libsvm")
        (bundled,) = self.folder.glob("site/libsvm/clib.*")
        bundled.unlink()
        bundled.symlink_to(DROP_IN / "libsvm.so.4")
        envs = [{**ON_LIBSVM, "PYTHONPATH": str(path)} for path in [self.folder / "site", BINDING]]
        self.compare("libsvm.svmutil", *envs)


if __name__ == "__main__":
    unittest.main()
