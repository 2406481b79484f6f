"""Times Wolfe beside LIBSVM and oneDAL: training, search and probabilities with the RBF kernel.

The tables go to standard output. The exit status is 1 if one of Wolfe's KKT gaps, which are checked
independently, exceeds the tolerance. The cases and their data come from WOLFE_SHARED_DIR, by
default ../shared beside the checkout.
"""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

import probability
import search
from cases import read_cases, read_parts
from environment import describe
from kkt import kkt_gap
from protocol import CACHE_MB, PEERS, TOLERANCE, WOLFE, Case, Resources
from report import training_markdown, training_record
from results import Result
from worker import run_case

SECTIONS = ("train", "search", "probability")
CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = CHECKOUT / "build-bench"
SHARED = Path(os.environ.get("WOLFE_SHARED_DIR") or CHECKOUT.parent / "shared")


def make_parser(cores: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tests/bench/run.sh", description=__doc__)
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE", help="the cases to run (default: all)")
    add("--sections", default=",".join(SECTIONS), help="some of %(default)s")
    add("--peers", default=",".join(PEERS), help="some of %(default)s, or none")
    add("--skip", action="append", default=[], metavar="PEER:CASE,...", help="leave out some runs")
    add("--threads", type=int, default=cores, help="cores for every contestant (default: all)")
    add("--repeats", type=int, default=5, help="the most runs in a median (default: %(default)s)")
    add("--library", type=Path, default=BUILD / "lib" / "libwolfe.so", help="another libwolfe.so")
    add("--json", type=Path, default=BUILD / "results.json", help="default: %(default)s")
    return parser


def checked(names: list[str], known: list[str], kind: str) -> list[str]:
    for name in names:
        if name not in known:
            raise ValueError(f"unknown {kind} {name!r}; choose from {', '.join(known)}")
    return names


def plan_runs(arguments: argparse.Namespace) -> dict[str, dict[Any, list[str]]]:
    """For each section, the chosen cases or grids, each with its peers."""
    offered: dict[str, list[Any]] = {
        "train": read_cases(SHARED),
        "search": list(search.GRIDS),
        "probability": probability.list_cases(SHARED),
    }
    sections = checked(arguments.sections.split(","), list(SECTIONS), "section")
    known = list(dict.fromkeys(work.name for section in sections for work in offered[section]))
    names = checked(arguments.cases, known, "case") or known
    peers = [] if arguments.peers == "none" else arguments.peers.split(",")
    checked(peers, list(PEERS), "peer")
    skipped: set[tuple[str, str]] = set()
    for rule in arguments.skip:
        peer, _, listed = rule.partition(":")
        checked([peer], list(PEERS), "peer")
        skipped.update((peer, name) for name in checked(listed.split(","), known, "case"))
    return {
        section: {
            work: [peer for peer in peers if (peer, work.name) not in skipped]
            for work in offered[section]
            if section in sections and work.name in names
        }
        for section in SECTIONS
    }


def measure_training(case: Case, peers: list[str], resources: Resources) -> Result:
    result, parts = Result(case), read_parts(SHARED, case.data)
    for name in (*peers, WOLFE):
        result.measurements[name], solution = run_case(name, case, parts, resources)
        if solution is not None:
            result.converged = solution.converged
            result.kkt_gap = kkt_gap(solution, parts["train"], case)
    return result


def main() -> int:
    cores = sorted(os.sched_getaffinity(0))
    parser = make_parser(len(cores))
    arguments = parser.parse_args()
    if not 1 <= arguments.threads <= len(cores):
        parser.error(f"--threads must be from 1 to {len(cores)}")
    try:
        runs = plan_runs(arguments)
        environment = describe(arguments.library.resolve(), arguments.threads)
        arguments.json.parent.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    os.sched_setaffinity(0, cores[: arguments.threads])  # every contestant inherits it

    resources = Resources(arguments.threads, arguments.repeats, arguments.library.resolve())
    document = {"environment": environment, "tolerance": TOLERANCE, "cache_mb": CACHE_MB}

    def record(fields: dict[str, Any]) -> None:
        """Saves after every case, so that a run that is stopped keeps what it has measured."""
        document.update(fields)
        arguments.json.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")

    print("\n".join(f"- {name}: {value}" for name, value in environment.items()))
    results = []
    for case, peers in runs["train"].items():
        results.append(measure_training(case, peers, resources))
        record(training_record(results))
    if results:
        print(f"\n{training_markdown(results)}", flush=True)
    for section in (search, probability):
        records = []
        for work, peers in runs[section.__name__].items():
            records.append(section.measure(SHARED, work, peers, resources))
            record({section.__name__: records})
        if records:
            print(f"\n{section.to_markdown(records)}", flush=True)
    return int(not all(result.certified for result in results))


if __name__ == "__main__":
    sys.exit(main())
