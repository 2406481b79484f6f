"""One-thread MPI ranks on this machine: time, memory and messages, and a projection from them."""

import json
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from comparison import gap_cell
from drivers import SOURCES
from places import CHECKOUT
from protocol import DEFAULT_CACHE_MB, WOLFE, Case, Data, Record
from runner import Runner
from tables import figure, table, times
from texts import plain_text
from trials import self_timed

COUNTS = ("1", "2", "4")
LAUNCH = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n"]
LONG_SECONDS = 10  # a shorter case has no part in the target
NODES, CALL_SECONDS, BYTES_PER_SECOND = 64, 20e-6, 10e9  # what the projection assumes


@dataclass(frozen=True)
class Work:
    case: Case
    in_rounds: bool = False  # and not dealt out
    is_search: bool = False

    @property
    def name(self) -> str:
        return self.case.name


def list_cases() -> list[Work]:
    case = partial(Case, cache_mb=DEFAULT_CACHE_MB)
    fashion = case("fashion-bytes", Data("fashion:bytes"), cost=10, gamma=0.01 / 255**2)
    friedman = case("friedman-120000", Data("friedman", 120_000), gamma=0.5)
    return [
        Work(fashion, in_rounds=True),
        Work(replace(friedman, formulation="epsilon-svr"), in_rounds=True),
        Work(case("plane-60000", Data("plane", 60_000)), in_rounds=True),
        Work(case("news20", Data("news20"), cost=4)),
        Work(case("plane-linear", Data("plane", 300_000), kernel="linear")),
        Work(case("covtype10k-search", Data("covtype10k")), is_search=True),
    ]


def build(runner: Runner) -> Path:
    program, folder = runner.scratch / "ranks", runner.resources.library.parent
    if not program.exists():
        blas = shlex.split(subprocess.check_output(["pkg-config", "--libs", "openblas"], text=True))
        sources = [SOURCES / "ranks.c", folder / "libwolfe_mpi.a", folder / "libwolfe.a"]
        flags = [f"-I{CHECKOUT / 'include'}", "-Wl,--wrap=wolfe_solve_block", "-fopenmp"]
        command = ["mpicc", "-O2", *flags, *map(str, sources), *blas, "-lz", "-lm"]
        subprocess.run([*command, "-o", str(program)], check=True)
    return program


def measure(work: Work, runner: Runner) -> list[Record]:
    if runner.resources.threads < 2:
        return []
    case, runs, check = work.case, {}, {}
    options = ["formulation", case.formulation, "kernel", case.kernel, "cost", case.cost]
    options += ["gamma", case.gamma, "cache-mb", case.cache_mb, "threads", 1]
    for count in COUNTS:
        model = runner.new_path()
        files = [plain_text(case.data, "train"), "search" if work.is_search else model]
        command = list(map(str, [*LAUNCH, count, build(runner), *files, *options]))
        runs[count] = json.loads(runner.run(partial(self_timed, command), WOLFE))
        if count == "2" and not work.is_search:
            check = runner.check(model, case)
    alone = runs["1"]["seconds"]
    ratio = alone / runs["2"]["seconds"] if alone > LONG_SECONDS else None
    record = {"name": work.name, "runs": runs, "in_rounds": work.in_rounds}
    return [record | {"ratio": ratio, "is_lower_bound": False} | check]


def time_row(record: Record) -> dict[str, str]:
    runs = record["runs"]
    return {
        "case": record["name"],
        "one rank": figure(runs["1"]["seconds"]),
        "two ranks": figure(runs["2"]["seconds"]),
        "ratio": times(runs["1"]["seconds"] / runs["2"]["seconds"]),
        **(gap_cell(record) if "kkt_gap" in record else {"KKT gap": "-"}),
        "MB, one rank": f"{runs['1']['last_mb']:.0f}",
        "MB, two": "{leader_mb:.0f}; {last_mb:.0f}".format(**runs["2"]),
        "MB, four": "{leader_mb:.0f}; {last_mb:.0f}".format(**runs["4"]),
    }


def projected_seconds(two: Record) -> float:
    """Notes grow with the ranks, and the leader gets all of a block but its own part."""
    notes, to_all, to_leader = two["bytes"]
    sent = notes * NODES / 2 + to_all + to_leader * 2 * (NODES - 1) / NODES
    shared = (two["seconds"] - two["waiting"]) * 2 / NODES
    return float(
        shared + two["waiting"] + sum(two["calls"]) * CALL_SECONDS + sent / BYTES_PER_SECOND
    )


def message_row(record: Record) -> dict[str, str]:
    two = record["runs"]["2"]
    rounds, projected = two["rounds"], projected_seconds(two)
    return {
        "case": record["name"],
        "rounds": f"{rounds:.0f}",
        "messages a round": f"{sum(two['calls']) / rounds:.0f}",
        "kB to all": figure((two["bytes"][0] + two["bytes"][1]) / rounds / 1000),
        "kB to rank 0": figure(two["bytes"][2] / rounds / 1000),
        "waiting": figure(two["waiting"]),
        f"projected for {NODES}": figure(projected),
        "projected ratio": times(record["runs"]["1"]["seconds"] / projected),
    }


def to_markdown(records: Sequence[Record]) -> str:
    messages = [message_row(record) for record in records if record["in_rounds"]]
    tables = [[time_row(record) for record in records], messages]
    return "\n\n".join(table(rows) for rows in tables if rows)
