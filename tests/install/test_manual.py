"""The installed man page and bash completion."""

import os
import re
import subprocess
import unittest

from installed import CHECKOUT, CMAKE, PREFIX, InstalledTest

PROGRAM = PREFIX / "bin/wolfe"
COMPLETION = PREFIX / "share/bash-completion/completions/wolfe"


class HelpTest(InstalledTest):
    def help(self, *words):
        return self.output(PROGRAM, *words, "--help")

    def commands(self):
        listing = self.help().split("Commands:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listing.splitlines()]


class ManPage(HelpTest):
    def rendered(self):
        """As man finds it from the program's place on the PATH."""
        settings = {
            "PATH": f"{PREFIX}/bin:{os.environ['PATH']}",
            "MANWIDTH": "80",
            "LANG": "C.UTF-8",
        }
        result = subprocess.run(
            ["man", "--warnings=w", "wolfe"], env=settings, capture_output=True, encoding="utf-8"
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_it_has_every_command_s_help_word_for_word(self):
        def letters(text):
            return re.sub(r"[\s:\\]|Usage|\u200b", "", text)

        page = letters(self.rendered())
        self.assertIn("convert", self.commands())
        for command in self.commands():
            self.assertIn(f"WOLFE{command.upper()}{letters(self.help(command))}", page)
        self.assertIn(letters(self.help().split("Exit codes:")[1].split("\n\n")[0]), page)


class Completion(HelpTest):
    def typed(self, keys):
        """The arguments that result from typing these keys after `wolfe` in an interactive bash."""
        script = f"source '{COMPLETION}'\nwolfe() {{ printf '<%s>' \"$@\"; }}\nwolfe {keys}\n"
        result = subprocess.run(
            ["bash", "--norc", "-u", "-i"],
            input=script,
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], "HISTFILE": "", "INPUTRC": os.devnull, "TERM": "dumb"},
            capture_output=True,
            encoding="utf-8",
            start_new_session=True,
        )
        self.assertNotRegex(result.stderr, "unbound|not found|error")
        return re.findall("<(.*?)>", result.stdout)

    def offered(self, line):
        """Escape-* inserts every completion."""
        return set(self.typed(line + "\x1b*")) - set(line.split())

    def test_commands(self):
        self.assertEqual(self.offered(""), set(self.commands()))
        self.assertEqual(self.typed("pre\t"), ["predict"])
        self.assertEqual(self.typed("help pre\t"), ["help", "predict"])
        self.assertEqual(self.offered("--"), {"--help", "--version"})

    def test_each_command_offers_the_options_of_its_help(self):
        for command in self.commands():
            listed = re.findall(r"^  (?:-\w,|   ) (--[-\w]+)", self.help(command), re.MULTILINE)
            self.assertEqual(self.offered(f"{command} --"), set(listed))

    def test_choices(self):
        self.assertEqual(self.offered("convert --format "), {"native", "libsvm"})
        self.assertEqual(self.offered("train -b "), {"off", "on"})
        for keys, expected in [
            ("train --kernel po\t", "train --kernel polynomial"),
            ("train data -t po\t", "train data -t polynomial"),
            ("train --kernel=po\t", "train --kernel=polynomial"),
            ("train --class-weight=\t", "train --class-weight=balanced"),
            ("train --probability=of\t", "train --probability=off"),
            ("--threads 2 tune --metric ro\t", "--threads 2 tune --metric roc-auc"),
        ]:
            self.assertEqual(self.typed(keys), expected.split())

    def test_file_names_only_where_a_file_belongs(self):
        (self.folder / "my data.csv").touch()
        for start in [
            "train",
            "train --cost 1",
            "train --probability",
            "train --quiet",
            "train --weights",
            "train --warm-start",
            "tune --plot",
            "train -- --cost",
        ]:
            self.assertEqual(self.typed(f"{start} my\t"), [*start.split(), "my data.csv"])
        self.assertEqual(self.typed("train --weights=my\t"), ["train", "--weights=my data.csv"])
        self.assertEqual(self.typed("train --cost my\t"), ["train", "--cost", "my"])


class CrossCompiling(InstalledTest):
    def targets(self, *options):
        self.output(CMAKE, "-S", CHECKOUT, "-B", "build", "-DCMAKE_SYSTEM_NAME=Linux", *options)
        return self.output(CMAKE, "--build", "build", "--target", "help")

    def test_both_need_an_emulator(self):
        without = self.targets()
        self.assertIn("wolfe_program", without)
        self.assertNotIn("wolfe_manual", without)
        self.assertNotIn("wolfe.1", (self.folder / "build/cmake_install.cmake").read_text())
        self.assertIn("wolfe_manual", self.targets("-DCMAKE_CROSSCOMPILING_EMULATOR=env"))


if __name__ == "__main__":
    unittest.main()
