"""Holds the library to its version script, baseline and constants. Usage: abi.py COMMAND

check              fails if the library differs from any of them
refresh [--break]  brings them up to date; refuses an incompatible change unless told to break
"""

import os
import re
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
HEADER = CHECKOUT / "include/wolfe/svm.h"
SCRIPT = CHECKOUT / "cmake/exports.map"
BASELINE = CHECKOUT / "tests/abi/baseline.xml"
CONSTANTS = CHECKOUT / "tests/abi/constants.txt"
BUILD = CHECKOUT / "build-ci/abi"
REFRESH = "run `python3 tests/abi/abi.py refresh`"

# Breaks that the comparison must notice: an edit to the baseline, and the names it must report.
KNOWN_BREAKS = [
    (
        r"( *<return( type-id='\w+'/>)\s+</function-decl>)",
        r"<parameter\2\n\1",
        r"<function-decl name='(\w+)",
    ),
    (r"(name='WOLFE_STALLED' value=)'1'", r"\1'9'", "WOLFE_STALLED"),
    (r"\bwolfe_predict\b", "wolfe_foretell", "wolfe_foretell"),
]


def version_script() -> str:
    """Each function stays in its version node, and new ones join that of the header's version."""
    header = HEADER.read_text()
    major, minor = re.findall(r"#define WOLFE_VERSION_M(?:AJOR|INOR) (\d+)", header)
    node_of = {
        name: node
        for node, body in re.findall(rf"(WOLFE_{major}\.\d+) {{(.*?)}}", SCRIPT.read_text(), re.S)
        for name in re.findall(r"wolfe_\w+", body)
    }
    nodes: dict[str, list[str]] = {}
    for name in sorted(re.findall(r"^WOLFE_API [^(]*?(wolfe_\w+)\(", header, re.M)):
        nodes.setdefault(node_of.get(name, f"WOLFE_{major}.{minor}"), []).append(name)

    text = (
        "/* The functions of svm.h, by the version that added them. Made by tests/abi/abi.py. */\n"
    )
    earlier = ""
    for node in sorted(nodes, key=lambda node: int(node.split(".")[1])):
        text += f"{node} {{\n  global:\n" + "".join(f"    {name};\n" for name in nodes[node])
        text += f"}} {earlier};\n" if earlier else "  local:\n    *;\n};\n"
        earlier = node
    text += "\n/* For libwolfe_mpi alone: see src/api/team_calls.h. */\n"
    return text + "WOLFE_PRIVATE {\n  global:\n    wolfe_private_team_calls;\n};\n"


def constants() -> list[str]:
    """abidiff sees no macro, and no enumeration that travels as an integer, such as the kernel."""
    code = re.sub(r"/\*.*?\*/", "", HEADER.read_text(), flags=re.S)
    pairs = re.findall(r"\b(WOLFE_\w+) =\s+(-?\d+)", code)
    pairs += re.findall(r"^#define (?!WOLFE_API|WOLFE_VERSION_)(WOLFE_\w+) (.*\S)", code, re.M)
    return [f"{name} {value}\n" for name, value in pairs]


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def describe_library() -> Path:
    """Builds the library, and writes its public functions and types in abidw's format."""
    options = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_COMPILER=gcc", "-DWOLFE_BUILD_PROGRAM=OFF"]
    output("cmake", "-S", CHECKOUT, "-B", BUILD, *options)
    output("cmake", "--build", BUILD, "--target", "wolfe", "-j", len(os.sched_getaffinity(0)))
    public = "--drop-private-types --exported-interfaces-only --drop-undefined-syms"
    placeless = "--no-corpus-path --no-comp-dir-path --no-show-locs --no-architecture"
    stable = "--no-elf-needed --no-parameter-names --type-id-style hash"
    flags = f"{public} {placeless} {stable}".split()
    current = BUILD / "current.xml"
    text = output("abidw", *flags, "--hd", HEADER.parent, BUILD / "lib/libwolfe.so")
    # Sources keep their folders, as abidiff overlooks functions if two sources have one name.
    current.write_text(re.sub(r"path='[^']*src/", "path='src/", text))
    return current


def differences(old: Path, new: Path, *options: str) -> str:
    command = ["abidiff", "--no-default-suppression", *options, str(old), str(new)]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode & 3:  # the two low bits mean that abidiff itself failed
        result.check_returncode()
    return result.stdout if result.returncode else ""


def breaks(old: Path, new: Path) -> str:
    lost = set(CONSTANTS.read_text().splitlines(keepends=True)) - set(constants())
    report = differences(old, new, "--no-added-syms", "--redundant")
    return report + "".join(f"Changed or removed: {constant}" for constant in sorted(lost))


def check() -> None:
    current = describe_library()
    if report := breaks(BASELINE, current):
        sys.exit(f"{report}This breaks the ABI: see docs/abi.md")
    if SCRIPT.read_text() != version_script() or CONSTANTS.read_text() != "".join(constants()):
        sys.exit(f"svm.h has new functions or constants: {REFRESH}")
    if report := differences(BASELINE, current, "--harmless"):
        sys.exit(f"{report}The baseline lacks these compatible changes: {REFRESH}")

    edited = BUILD / "edited.xml"
    for pattern, replacement, names in KNOWN_BREAKS:
        edited.write_text(re.sub(pattern, replacement, BASELINE.read_text()))
        expected = set(re.findall(names, edited.read_text()))
        overlooked = expected - set(re.findall(r"\w+", breaks(edited, current)))
        if overlooked or not expected:
            sys.exit(f"abidiff overlooks a break of {sorted(overlooked) or names}")
    print("The ABI is that of the baseline")


def refresh(may_break: bool) -> None:
    earlier_script = SCRIPT.read_text()
    SCRIPT.write_text(version_script())
    current = describe_library()
    if not may_break and (report := breaks(BASELINE, current)):
        SCRIPT.write_text(earlier_script)
        sys.exit(f"{report}This breaks the ABI, so nothing was refreshed: see docs/abi.md")
    BASELINE.write_text(current.read_text())
    CONSTANTS.write_text("".join(constants()))


if __name__ == "__main__":
    if sys.argv[1:] == ["check"]:
        check()
    elif sys.argv[1:] in (["refresh"], ["refresh", "--break"]):
        refresh(may_break="--break" in sys.argv)
    else:
        sys.exit(__doc__)
