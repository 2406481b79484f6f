"""How far training is from its floor: the kernel values that any exact answer needs."""

from collections.abc import Sequence
from dataclasses import asdict

from cases import rbf_cases
from protocol import Case, Record
from runner import Runner
from tables import figure, table, times

list_cases = rbf_cases


def measure(case: Case, runner: Runner) -> list[Record]:
    wolfe = runner.fit_wolfe(case, predicts=True)
    return [{"name": case.name} | asdict(wolfe.measurement) | wolfe.check]


def floor_cells(record: Record) -> dict[str, str]:
    """The yardstick is prediction, which computes each of its kernel values once."""
    seconds = record["seconds"]
    training = seconds["train"] / record["floor_values"]
    predicted_values = record["test_rows"] * record["support_vectors"]
    prediction = seconds.get("labels", seconds["values"]) / predicted_values
    return {
        "floor, million values": figure(record["floor_values"] / 1e6),
        "training, ns a value": figure(training * 1e9),
        "prediction, ns a value": figure(prediction * 1e9),
        "distance": times(training / prediction),
    }


def to_markdown(records: Sequence[Record]) -> str:
    return table([{"case": record["name"]} | floor_cells(record) for record in records])
