"""The benchmark's sections, in the order in which they run and are reported."""

from collections.abc import Sequence
from typing import Any, Protocol

from protocol import Record
from runner import Runner
from sections import (
    avx2,
    floor,
    forms,
    labels,
    linear,
    many,
    models,
    probability,
    programs,
    ranks,
    reading,
    row,
    scale,
    search,
    small,
    threads,
    train,
    values,
)


class Section(Protocol):
    def list_cases(self) -> Sequence[Any]: ...
    def measure(self, case: Any, runner: Runner, /) -> list[Record]: ...
    def to_markdown(self, records: Sequence[Record], /) -> str: ...


SECTIONS: dict[str, Section] = {
    "train": train,
    "models": models,
    "floor": floor,
    "labels": labels,
    "values": values,
    "row": row,
    "small": small,
    "many": many,
    "forms": forms,
    "linear": linear,
    "avx2": avx2,
    "threads": threads,
    "ranks": ranks,
    "programs": programs,
    "reading": reading,
    "scale": scale,
    "search": search,
    "probability": probability,
}
