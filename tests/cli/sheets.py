"""Small tables for the program's tests, and ways to write and read them."""

import csv
import io
import shutil
from pathlib import Path
from typing import Any

from program import CHECKOUT, ProgramTest

Rows = list[list[str]]
SPECIES = ["setosa", "versicolor", "virginica"]


def mixed_rows() -> Rows:
    """A header, then numbers, text and a class that depends on both."""
    rows = [["size", "colour", "depth", "kind"]]
    for k in range(36):
        size, colour = 1.25 + k * 7 % 11, ["red", "grün", "青"][k % 3]
        kind = "größer" if size + 4 * (colour == "red") > 8 else "小"
        rows.append([str(size), colour, str(k * 5 % 7 - 2.5), kind])
    return rows


def table_text(rows: Rows, **form: Any) -> str:
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **form}).writerows(rows)
    return text.getvalue()


def write_table(path: str, rows: Rows, **form: Any) -> None:
    Path(path).write_bytes(table_text(rows, **form).encode())


def read_table(path: str, separator: str = ",") -> Rows:
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter=separator, strict=True))


def with_decimal_commas(rows: Rows) -> Rows:
    return [[cell.replace(".", ",") for cell in row] for row in rows]


class TableTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copy(CHECKOUT / "examples/data/iris.csv", "iris.csv")
        write_table("mixed.csv", mixed_rows())

    def train_on_classes(self, names: list[str], options: str = "") -> None:
        """Makes `classes.csv`, and a `model` that gives the k-th name where x is k."""
        rows = [[str(x), name] for x, name in enumerate(names) for _ in range(5)]
        write_table("classes.csv", [["x", "y"], *rows], quoting=csv.QUOTE_ALL)
        self.wolfe(f"train -g 5 -c 10 {options} classes.csv model")
