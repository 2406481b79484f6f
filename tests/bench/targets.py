"""The speed targets, and how a run's figures stand against them."""

from collections.abc import Iterator
from dataclasses import dataclass

from comparison import mean_ratio, mean_text, with_ratios
from protocol import Record
from sections.forms import GROUPS
from tables import table, times


@dataclass(frozen=True)
class Target:
    work: str
    against: str
    section: str
    mean: float | None = None  # the geometric mean of the ratios must reach this
    least: float | None = None  # and every ratio this
    prefix: str = ""  # of the names of the section's records that count

    def __str__(self) -> str:
        mean = [f"mean {self.mean:g}x"] if self.mean else []
        return "; ".join(mean + ([f"none under {self.least:g}x"] if self.least else []))


FASTEST = "fastest peer"
TARGETS = (
    Target("RBF training", FASTEST, "train", 10, 3),
    Target("Labels", FASTEST, "labels", 4, 1),
    Target("Decision and regression values", "fastest peer in double", "values", 3, 1),
    Target("2,000 to 6,000 rows, first fit", "fastest peer, warm", "small", 5),
    Target("One row, with no allocation", "svm_predict", "row", 5),
    *(Target(f"Training, {group}", FASTEST, "forms", 5, prefix=f"{group}:") for group in GROUPS),
    Target("Training, linear", "LIBLINEAR", "linear", 3, 1),
    Target("100 to 1,000 rows, many fits", "svm_train", "many", 2),
    Target("AVX2 forced", FASTEST, "avx2", 5),
    Target("Two threads", "one thread", "threads", least=1.7),
    Target("Two ranks, on over ten seconds", "one rank", "ranks", least=1.7),
    Target("wolfe train", "svm-train", "programs", least=1, prefix="train:"),
    Target("wolfe predict", "svm-predict", "programs", least=1, prefix="predict:"),
)


@dataclass(frozen=True)
class Standing:
    target: Target
    records: list[Record]
    is_complete: bool  # whether every case ran, with every peer

    @property
    def worst(self) -> Record:
        return min(self.records, key=lambda record: record["ratio"])

    @property
    def is_met(self) -> bool:
        return (
            mean_ratio(self.records) >= (self.target.mean or 0)
            and self.worst["ratio"] >= (self.target.least or 0)
            and all(record.get("certified", True) for record in self.records)
            and not any(r.get("allocations") or r.get("threads_started") for r in self.records)
        )


def standings(document: Record) -> Iterator[Standing]:
    for target in TARGETS:
        section = document["sections"].get(target.section, {"records": [], "is_complete": False})
        records = [
            r for r in with_ratios(section["records"]) if r["name"].startswith(target.prefix)
        ]
        yield Standing(target, records, section["is_complete"])


def row(standing: Standing) -> dict[str, str]:
    target, mean, least, verdict = standing.target, "-", "-", "not run"
    if standing.records:
        mean = mean_text(standing.records)
        least = times(standing.worst["ratio"], standing.worst["is_lower_bound"])
        verdict = "met" if standing.is_met else "not met"
        verdict += "" if standing.is_complete else " (partial run)"
    names = {"work": target.work, "against": target.against, "target": str(target)}
    return names | {"mean": mean, "least": least, "verdict": verdict}


def summary_table(document: Record) -> str:
    return table([row(standing) for standing in standings(document)], text_columns=3)
