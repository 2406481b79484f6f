"""The Debian package, unpacked into a scratch root and used from a clean environment."""

import os
import shlex
import shutil
import unittest

from clients import BUILD, HERE, ON_LIBSVM, ClientTest

CLEAN = {"PATH": "/usr/bin:/bin"}
CLIENT = """
#include <libsvm/svm.h>
#include <svm.h>
#include <stdio.h>
int main(void) {
    struct svm_node a[] = {{1, 0}, {-1, 0}}, b[] = {{1, 1}, {-1, 0}}, *x[] = {a, b};
    double y[] = {4, 8};
    struct svm_problem problem = {2, y, x};
    struct svm_parameter parameter = {.cache_size = 1, .eps = 0.001, .C = 1};
    struct svm_model *model = svm_train(&problem, &parameter);
    printf("%d %d %g\\n", libsvm_version, model->label[0], svm_predict(model, b));
}
"""


class Package(ClientTest):
    def build_and_run(self, package, source):
        (folder,) = self.folder.glob("root/usr/**/pkgconfig")
        env = {**CLEAN, "PKG_CONFIG_PATH": str(folder)}
        flags = shlex.split(self.output(env, "pkg-config", "--cflags", "--libs", package))
        self.output(CLEAN, os.environ["CC"], source, *flags, "-o", "client")
        return self.output({**CLEAN, "LD_LIBRARY_PATH": str(folder.parent)}, "./client")

    def test_every_part_trains_and_predicts(self):
        self.output(ON_LIBSVM, os.environ["CPACK"], "--config", BUILD / "CPackConfig.cmake")
        (package,) = self.folder.glob("wolfe_*.deb")
        depends = self.output(CLEAN, "dpkg-deb", "--field", package, "Depends")
        self.assertIn("libopenblas0", depends)
        self.assertNotIn("mpi", depends)
        self.output(CLEAN, "dpkg-deb", "--extract", package, "root")
        private = {path.parent for path in self.folder.glob("root/**/libsvm.so*")}
        self.assertEqual([folder.name for folder in private], ["wolfe-libsvm"])

        self.output(CLEAN, "root/usr/bin/wolfe", "train", "four", "native.model")
        self.output(CLEAN, "root/usr/bin/wolfe", "predict", "four.t", "native.model", "first")
        on_package = {**CLEAN, "LD_LIBRARY_PATH": str(private.pop())}
        self.output(on_package, "svm-predict", "four.t", "native.model", "second")
        first, second = ((self.folder / name).read_text().split() for name in ["first", "second"])
        self.assertEqual(first, second)
        self.assertEqual(set(first), {"9", "2", "-4", "5"})

        shutil.copy(HERE.parents[1] / "examples/first.c", self.folder)
        self.assertEqual(self.build_and_run("wolfe", "first.c"), "true\n")
        (self.folder / "client.c").write_text(CLIENT)
        self.assertEqual(self.build_and_run("wolfe-libsvm", "client.c").splitlines()[-1], "337 4 8")


if __name__ == "__main__":
    unittest.main()
