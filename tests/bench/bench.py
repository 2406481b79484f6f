"""Times Wolfe beside LIBSVM, LIBLINEAR and oneDAL. docs/performance.md gives the method.

The tables go to standard output, and the results and their chart to files. The exit status is 1 if
a case fails, or if one of Wolfe's KKT gaps, which are checked independently, exceeds the tolerance.
The cases and their data come from WOLFE_SHARED_DIR, by default ../shared beside the checkout.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import report
from binding import Library
from environment import describe
from places import BUILD
from protocol import PEERS, Record, Resources
from runner import Runner
from sections import SECTIONS


def make_parser(cores: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tests/bench/run.sh", description=__doc__)
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE", help="the cases to run (default: all)")
    add("--list", action="store_true", help="list each section's cases, and run nothing")
    add("--sections", default=",".join(SECTIONS), help=f"some of {', '.join(SECTIONS)}")
    add("--peers", default=",".join(PEERS), help="some of %(default)s, or none")
    add(
        "--patience",
        type=float,
        default=2,
        help="stop a peer at this multiple of the fastest peer's time, or inf (default: 2)",
    )
    add("--threads", type=int, default=cores, help="cores for every contestant (default: all)")
    add("--repeats", type=int, default=5, help="the most runs in a median (default: %(default)s)")
    add("--wrap", default="", metavar="COMMAND", help="start each timed process through this")
    add(
        "--library",
        type=Path,
        default=BUILD / "lib" / "libwolfe.so",
        help="another build's lib/libwolfe.so; its bin/wolfe is used too",
    )
    add("--json", type=Path, default=BUILD / "results.json", help="default: %(default)s")
    add("--update", action="store_true", help="keep the JSON file's other sections")
    add("--report", action="store_true", help="report the JSON file's results, and run nothing")
    add("--docs", action="store_true", help="also rewrite the tables and the chart in docs/")
    return parser


def checked(names: list[str], known: list[str], kind: str) -> list[str]:
    for name in names:
        if name not in known:
            raise ValueError(f"unknown {kind} {name!r}; choose from {', '.join(known)}")
    return names


def plan_runs(arguments: argparse.Namespace) -> dict[str, list[Any]]:
    """The chosen cases of each chosen section."""
    chosen = checked(arguments.sections.split(","), list(SECTIONS), "section")
    offered = {name: section.list_cases() for name, section in SECTIONS.items() if name in chosen}
    known = list(dict.fromkeys(case.name for cases in offered.values() for case in cases))
    names = checked(arguments.cases, known, "case") or known
    plan = {name: [case for case in cases if case.name in names] for name, cases in offered.items()}
    return {name: cases for name, cases in plan.items() if cases}


def run_sections(plan: dict[str, list[Any]], runner: Runner, document: Record, path: Path) -> None:
    """Saves after every case, so that a run that is stopped keeps what it has measured."""
    start = time.monotonic()
    for name, cases in plan.items():
        section = SECTIONS[name]
        results: Record = {"records": [], "failed": [], "is_complete": False}
        document["sections"][name] = results
        is_whole = len(cases) == len(section.list_cases()) and set(runner.peers) == set(PEERS)
        for case in cases:
            print(f"{time.monotonic() - start:4.0f} s  {name}: {case.name}", file=sys.stderr)
            try:
                results["records"] += section.measure(case, runner)
            except subprocess.CalledProcessError:  # the process has said why
                results["failed"].append(case.name)
            results["is_complete"] = is_whole and case is cases[-1] and not results["failed"]
            path.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")


def measure(arguments: argparse.Namespace, document: Record) -> None:
    plan, path = plan_runs(arguments), arguments.library.resolve()
    peers = [] if arguments.peers == "none" else arguments.peers.split(",")
    checked(peers, list(PEERS), "peer")
    library, resources = Library(path), Resources(arguments.threads, arguments.repeats, path)
    document["environment"] = describe(library, arguments.threads)
    arguments.json.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="wolfe-bench-") as scratch:
        wrapper = shlex.split(arguments.wrap)
        runner = Runner(resources, library, peers, arguments.patience, wrapper, Path(scratch))
        run_sections(plan, runner, document, arguments.json)


def faults(document: Record) -> list[str]:
    found = []
    for name, results in document["sections"].items():
        found += [f"{name}: {case} failed" for case in results["failed"]]
        wrong = (record for record in results["records"] if not record.get("certified", True))
        found += [f"{name}: {record['name']} is not within the tolerance" for record in wrong]
    return found


def main() -> int:
    cores = sorted(os.sched_getaffinity(0))
    parser = make_parser(len(cores))
    arguments = parser.parse_args()
    if not 1 <= arguments.threads <= len(cores):
        parser.error(f"--threads must be from 1 to {len(cores)}")
    if not (arguments.repeats >= 1 and arguments.patience >= 1):
        parser.error("--repeats and --patience must be at least 1")
    os.sched_setaffinity(0, cores[: arguments.threads])  # every contestant inherits it
    try:
        if arguments.list:
            for name, cases in plan_runs(arguments).items():
                print(f"{name}: {' '.join(case.name for case in cases)}")
            return 0
        is_read = arguments.report or arguments.update
        document = json.loads(arguments.json.read_bytes()) if is_read else {"sections": {}}
        if not arguments.report:
            measure(arguments, document)
    except (OSError, ValueError) as error:
        parser.error(str(error))

    print(report.to_markdown(document))
    arguments.json.with_suffix(".svg").write_text(report.to_svg(document), encoding="utf-8")
    if arguments.docs:
        report.rewrite_docs(document)
    for fault in faults(document):
        print(fault, file=sys.stderr)
    return int(bool(faults(document)))


if __name__ == "__main__":
    sys.exit(main())
