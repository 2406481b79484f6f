"""The record that most sections share: Wolfe's time, its rivals' times and their ratio."""

from collections.abc import Callable, Mapping, Sequence
from statistics import geometric_mean

from protocol import LIBLINEAR, LIBSVM, ONEDAL_DOUBLE, ONEDAL_FLOAT, WOLFE, Record
from tables import cell, figure, table, times

ONE_THREAD = "one-thread"
TITLES = {
    LIBSVM: "LIBSVM",
    LIBLINEAR: "LIBLINEAR",
    ONEDAL_DOUBLE: "oneDAL double",
    ONEDAL_FLOAT: "oneDAL float",
    ONE_THREAD: "one thread",
    WOLFE: "Wolfe",
}


def compare(
    name: str, wolfe: float, finished: Mapping[str, float], stopped: Mapping[str, float] = {}
) -> Record:
    """A stopped rival's time is a lower bound, and so is the ratio if it is the fastest."""
    rivals = {**finished, **stopped}
    fastest = min(rivals, key=rivals.__getitem__, default=None)
    return {
        "name": name,
        "seconds": {**rivals, WOLFE: wolfe},
        "stopped": list(stopped),
        "ratio": None if fastest is None else rivals[fastest] / wolfe,
        "is_lower_bound": fastest in stopped,
    }


def with_ratios(records: Sequence[Record]) -> list[Record]:
    return [record for record in records if record["ratio"] is not None]


def mean_ratio(records: Sequence[Record]) -> float:
    return geometric_mean(record["ratio"] for record in records)


def mean_text(records: Sequence[Record]) -> str:
    return times(mean_ratio(records), any(record["is_lower_bound"] for record in records))


def gap_cell(record: Record) -> dict[str, str]:
    return {"KKT gap": cell(record["kkt_gap"], "{:.6f}") + " FAILED" * (not record["certified"])}


def comparison_table(
    records: Sequence[Record],
    more: Callable[[Record], dict[str, str]] = lambda _: {},
    unit: float = 1,
) -> str:
    present = [name for name in TITLES if any(name in record["seconds"] for record in records)]

    def time_cell(record: Record, name: str) -> str:
        if name not in record["seconds"]:
            return "-"
        return "> " * (name in record["stopped"]) + figure(record["seconds"][name] / unit)

    rows = [
        {"case": record["name"]}
        | {TITLES[name]: time_cell(record, name) for name in present}
        | {"ratio": times(record["ratio"], record["is_lower_bound"])}
        | more(record)
        for record in records
    ]
    if rated := with_ratios(records):
        rows.append({"case": "geometric mean", "ratio": mean_text(rated)})
    return table(rows)
