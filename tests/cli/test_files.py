"""Bad inputs and outputs: each gets a message, and existing files stay as they were."""

import os
import resource
import unittest
from pathlib import Path

from program import ProgramTest


class Files(ProgramTest):
    def setUp(self):
        super().setUp()
        self.wolfe("train iris model")
        Path("out").write_text("earlier")

    def test_bad_data_is_named_by_file_and_line(self):
        Path("bad").write_text("1 1:1\n-1 1:2\n1 1:oops\n")
        self.refuses("train --json bad model", "bad(:|, line )3")
        self.refuses("predict bad model out", "bad(:|, line )3")
        self.refuses("train absent model", "absent.*No such file")

    def test_data_that_cannot_be_trained_on(self):
        Path("single").write_text("1 1:1\n1 1:2\n")
        self.refuses("train single model", "single: .*class")
        Path("blank").write_text("")
        self.refuses("train blank model", "blank.*(empty|no rows|no data)")

    def test_bad_models(self):
        Path("cut").write_bytes(Path("model").read_bytes()[:-1])
        self.refuses("predict iris cut out", "cut")
        self.refuses("predict iris absent out", "absent.*No such file")
        self.refuses("predict model iris out", "iris")

    def test_an_output_may_not_be_an_input(self):
        os.symlink("iris", "symbolic")
        os.link("iris", "hard")
        for output in ["iris", "./iris", "symbolic", "hard"]:
            self.refuses(f"train iris {output}", "same file")
            self.refuses(f"predict iris model {output}", "same file")
        self.refuses("predict iris model model", "same file")
        with open("iris") as data:
            self.refuses("train - iris", "same file", stdin=data)

    def test_an_unwritable_output_is_refused_before_the_data_is_read(self):
        os.mkdir("folder")
        os.symlink("nowhere/model", "dangling")
        os.symlink("loop", "loop")
        for output, cause in [
            ("nowhere/model", "No such file"),
            ("nowhere/", "No such file"),
            ("dangling", "No such file"),
            ("loop", "Too many levels"),
            ("folder", "Is a directory"),
            ("iris/model", "Not a directory"),
        ]:
            self.refuses(f"train absent {output}", f"cannot write {output}: {cause}")
            self.refuses(f"predict absent model {output}", f"cannot write {output}: {cause}")

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_read_only_outputs_are_refused(self):
        os.mkdir("folder", 0o555)
        os.chmod("out", 0o444)
        for output in ["folder/model", "out"]:
            self.refuses(f"train absent {output}", "Permission denied")

    def test_links_and_fifos_are_written_through(self):
        expected = self.wolfe("predict iris model").stdout
        os.mkdir("folder")
        os.symlink("../new", "folder/link")
        self.wolfe("predict iris model folder/link")
        self.assertEqual(Path("new").read_text(), expected)
        os.mkfifo("fifo")
        with open(os.open("fifo", os.O_RDONLY | os.O_NONBLOCK)) as reader:
            self.wolfe("predict iris model fifo")
            self.assertEqual(reader.read(), expected)

    def test_a_write_that_fails_part_way_keeps_the_earlier_file(self):
        def limit():  # LLVM's OpenMP runtime makes a file of this size as it loads
            resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

        self.refuses("train -c 5 iris model", "model.*too large", preexec_fn=limit)
        self.refuses("predict --values iris model out", "out.*too large", preexec_fn=limit)

    def test_a_failed_write_to_standard_output_is_an_error(self):
        with open("out") as read_only:
            for line in ["--help", "predict iris model", "predict --json iris model"]:
                self.refuses(line, "cannot write to standard output", stdout=read_only)


if __name__ == "__main__":
    unittest.main()
