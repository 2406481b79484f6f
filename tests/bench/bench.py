"""Times Wolfe, LIBSVM and oneDAL on the RBF cases, and checks Wolfe's KKT gap independently.

The tables go to standard output. The exit status is 1 if one of Wolfe's gaps exceeds the tolerance.
The cases and their data come from WOLFE_SHARED_DIR, by default ../shared beside the checkout.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from cases import Case, read_cases, read_parts
from environment import describe
from kkt import kkt_gap
from protocol import PEERS, WOLFE, Job
from report import to_json, to_markdown
from results import Result
from worker import perform_in_new_process

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = CHECKOUT / "build-bench"
SHARED = Path(os.environ.get("WOLFE_SHARED_DIR") or CHECKOUT.parent / "shared")


def make_parser(cores: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tests/bench/run.sh", description=__doc__)
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE", help="the cases to run (default: all)")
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


def plan_runs(arguments: argparse.Namespace) -> dict[Case, list[str]]:
    """The chosen cases, each with its peers."""
    cases = {case.name: case for case in read_cases(SHARED)}
    names = checked(arguments.cases, list(cases), "case") or list(cases)
    peers = [] if arguments.peers == "none" else arguments.peers.split(",")
    checked(peers, list(PEERS), "peer")
    skipped: set[tuple[str, str]] = set()
    for rule in arguments.skip:
        peer, _, listed = rule.partition(":")
        checked([peer], list(PEERS), "peer")
        skipped.update((peer, name) for name in checked(listed.split(","), list(cases), "case"))
    return {cases[name]: [peer for peer in peers if (peer, name) not in skipped] for name in names}


def run_case(case: Case, peers: list[str], arguments: argparse.Namespace) -> Result:
    result = Result(case)
    if case.task != "svc":
        return result
    parts = read_parts(SHARED, case)
    for name in (*peers, WOLFE):
        with TemporaryDirectory(prefix="wolfe-bench-") as temporary:
            folder = Path(temporary)
            for part, rows in parts.items():
                rows.save(folder / f"{part}.npz", np.float32 if name == "onedal32" else np.float64)
            resources = (arguments.threads, arguments.repeats, arguments.library.resolve())
            run, solution = perform_in_new_process(
                Job(name, folder, case.cost, case.gamma, *resources)
            )
        result.measurements[name] = run
        times = f"train {run.train_seconds:.4f} s, predict {run.predict_seconds:.4f} s"
        print(f"{case.name}, {name}: {times}", file=sys.stderr)
        if solution is not None:
            result.converged = solution.converged
            result.kkt_gap = kkt_gap(solution, parts["train"], case.cost, case.gamma)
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

    results = []
    for case, peers in runs.items():
        results.append(run_case(case, peers, arguments))
        arguments.json.write_text(to_json(results, environment), encoding="utf-8")
    print(to_markdown(results, environment))
    return int(any(result.measurements and not result.certified for result in results))


if __name__ == "__main__":
    sys.exit(main())
