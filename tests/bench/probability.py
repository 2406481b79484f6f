"""The probability section: what probabilities add to training, and their log loss on test rows."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cases import read_cases, read_parts
from protocol import LIBSVM, WOLFE, Case, Resources
from report import cell, records_table
from worker import run_case

NAMES = ("a9a", "ijcnn1", "cod-rna", "covtype10k", "letter", "usps")
SVMGUIDE1 = Case("svmguide1", "svmguide1", "svc", cost=2, gamma=2)
WITH_PEER = ("covtype10k", "letter", "usps", "svmguide1")  # LIBSVM takes minutes on the others


def list_cases(shared: Path) -> list[Case]:
    return [*(case for case in read_cases(shared) if case.name in NAMES), SVMGUIDE1]


def measure(shared: Path, case: Case, peers: list[str], resources: Resources) -> dict[str, Any]:
    parts, calibrated_case = read_parts(shared, case.data), replace(case, probability=True)
    plain, _ = run_case(WOLFE, case, parts, resources)
    calibrated, _ = run_case(WOLFE, calibrated_case, parts, resources)
    record = {
        "name": case.name,
        "plain_seconds": plain.train_seconds,
        "seconds": calibrated.train_seconds,
        "ratio": calibrated.train_seconds / plain.train_seconds,
        "log_loss": calibrated.score,
    }
    if LIBSVM in peers and case.name in WITH_PEER:
        peer, _ = run_case(LIBSVM, calibrated_case, parts, resources)
        record["libsvm_seconds"], record["libsvm_log_loss"] = peer.train_seconds, peer.score
        record["log_loss_excess"] = calibrated.score / peer.score - 1
    return record


def row(record: dict[str, Any]) -> dict[str, str]:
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


def to_markdown(records: list[dict[str, Any]]) -> str:
    table = records_table([row(record) for record in records])
    return f"Seconds to train with probabilities, and the test log loss:\n\n{table}"
