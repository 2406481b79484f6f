"""The other kernels and formulations, against the fastest peer that has them."""

from collections.abc import Sequence
from dataclasses import replace

from comparison import compare, comparison_table, gap_cell
from protocol import KERNEL_PEERS, LIBSVM, Case, Data, Record
from runner import Runner

A9A, IJCNN1, COD_RNA = (Data(name, 20_000) for name in ("a9a", "ijcnn1", "cod-rna"))
USPS = Data("usps")

GROUPS = {
    "polynomial": [
        Case("a9a", A9A, cost=0.1, gamma=0.05, kernel="polynomial", coef0=1),
        Case("ijcnn1", IJCNN1, cost=8, gamma=1, kernel="polynomial", coef0=1),
        Case("usps", USPS, cost=10, gamma=0.004, kernel="polynomial", coef0=1),
    ],
    "sigmoid": [
        Case("a9a", A9A, cost=8, gamma=0.01, kernel="sigmoid", coef0=-1),
        Case("ijcnn1", IJCNN1, cost=32, gamma=0.25, kernel="sigmoid", coef0=-1),
        Case("usps", USPS, cost=10, gamma=0.002, kernel="sigmoid", coef0=-1),
    ],
    "nu-svc": [
        Case("a9a", A9A, gamma=0.05, formulation="nu-svc", nu=0.35),
        Case("cod-rna", COD_RNA, gamma=0.25, formulation="nu-svc", nu=0.15),
        Case("usps", USPS, gamma=0.008, formulation="nu-svc", nu=0.05),
    ],
    "nu-svr": [
        Case("housing", Data("housing", 10_000), cost=4, gamma=0.5, formulation="nu-svr"),
        Case("covtype10k", Data("covtype10k:first-column"), gamma=0.5, formulation="nu-svr"),
        Case("friedman", Data("friedman", 10_000), gamma=0.5, formulation="nu-svr"),
    ],
    "one-class": [
        Case("a9a", A9A, gamma=0.05, formulation="one-class", nu=0.1),
        Case("cod-rna", COD_RNA, gamma=0.25, formulation="one-class", nu=0.1),
        Case("usps", USPS, gamma=0.008, formulation="one-class", nu=0.1),
    ],
}


def list_cases() -> list[Case]:
    return [
        replace(case, name=f"{group}:{case.name}")
        for group, cases in GROUPS.items()
        for case in cases
    ]


def measure(case: Case, runner: Runner) -> list[Record]:
    able = (LIBSVM,) if case.formulation == "one-class" else KERNEL_PEERS
    peers = runner.fit_peers(case, predicts=False, able=able)
    wolfe = runner.fit_wolfe(case, predicts=False)
    seconds = wolfe.measurement.seconds["train"]
    record = compare(case.name, seconds, peers.seconds("train"), peers.stopped)
    scores = {
        "score": wolfe.measurement.score,
        "peer_scores": {peer: run.score for peer, run in peers.finished.items()},
    }
    return [record | wolfe.check | scores]


def to_markdown(records: Sequence[Record]) -> str:
    return comparison_table(records, gap_cell)
