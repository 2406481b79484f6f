"""The quality of the RBF models beside oneDAL's in double, and Wolfe's peak of memory."""

from collections.abc import Sequence
from dataclasses import asdict

from cases import rbf_cases
from comparison import gap_cell
from protocol import CACHE_MB, KERNEL_PEERS, ONEDAL_DOUBLE, WOLFE, Case, Record
from runner import Runner
from tables import cell, table

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    peers = runner.fit_peers(case, predicts=True, able=KERNEL_PEERS)
    wolfe = runner.fit_wolfe(case, predicts=True)
    runs = {
        name: asdict(run) for name, run in (peers.finished | {WOLFE: wolfe.measurement}).items()
    }
    return [{"name": case.name, "is_regression": case.is_regression} | runs | wolfe.check]


def memory_cells(run: Record) -> dict[str, str]:
    budget = CACHE_MB + 3 * run["data_mb"] + 100
    peak = f"{run['peak_mb']:.0f}" + " OVER" * (run["peak_mb"] > budget)
    return {"peak MB": peak, "budget MB": f"{budget:.0f}"}


def row(record: Record) -> dict[str, str]:
    wolfe, peer = record[WOLFE], record.get(ONEDAL_DOUBLE, {})
    form = "{:.5f}" if record["is_regression"] else "{:.3%}"
    return {
        "case": record["name"],
        "score": cell(wolfe["score"], form),
        "oneDAL's score": cell(peer.get("score"), form),
        **gap_cell(record),
        "support vectors": str(wolfe["support_vectors"]),
        "oneDAL's": cell(peer.get("support_vectors"), "{}"),
        **memory_cells(wolfe),
    }


def to_markdown(records: Sequence[Record]) -> str:
    return table([row(record) for record in records])
