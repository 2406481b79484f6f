"""What probabilities add to training, and their log loss on the test rows."""

from collections.abc import Sequence
from dataclasses import replace

from cases import SVMGUIDE1, rbf_cases
from protocol import LIBSVM, Case, Record
from runner import Runner
from tables import cell, table

NAMES = ("a9a", "ijcnn1", "cod-rna", "covtype10k", "letter", "usps")
WITH_PEER = ("covtype10k", "letter", "usps", "svmguide1")  # LIBSVM takes minutes on the others


def list_cases() -> list[Case]:
    return [*(case for case in rbf_cases() if case.name in NAMES), SVMGUIDE1]


def measure(case: Case, runner: Runner) -> list[Record]:
    calibrated_case = replace(case, probability=True)
    plain = runner.fit_wolfe(case, predicts=True).measurement
    wolfe = runner.fit_wolfe(calibrated_case, predicts=False)
    calibrated = wolfe.measurement
    record: Record = {
        "name": case.name,
        "plain_seconds": plain.seconds["train"],
        "seconds": calibrated.seconds["train"],
        "ratio": calibrated.seconds["train"] / plain.seconds["train"],
        "log_loss": calibrated.score,
    }
    if LIBSVM in runner.peers and case.name in WITH_PEER:
        peer = runner.fit_peers(calibrated_case, predicts=False, able=[LIBSVM]).finished[LIBSVM]
        record["libsvm_seconds"], record["libsvm_log_loss"] = peer.seconds["train"], peer.score
        record["log_loss_excess"] = calibrated.score / peer.score - 1
    return [record | wolfe.check]


def row(record: Record) -> dict[str, str]:
    return {
        "case": record["name"],
        "plain": cell(record["plain_seconds"], "{:.4f}"),
        "with probabilities": cell(record["seconds"], "{:.4f}"),
        "ratio": cell(record["ratio"], "{:.2f}x"),
        "LIBSVM with them": cell(record.get("libsvm_seconds"), "{:.4f}"),
        "log loss": cell(record["log_loss"], "{:.5f}"),
        "LIBSVM's": cell(record.get("libsvm_log_loss"), "{:.5f}"),
        "difference": cell(record.get("log_loss_excess"), "{:+.2%}"),
    }


def to_markdown(records: Sequence[Record]) -> str:
    return table([row(record) for record in records])
