"""The RBF cases that several sections share."""

import csv
from dataclasses import replace

from places import SHARED
from protocol import Case, Data

FORMULATIONS = {"svc": "c-svc", "svr": "epsilon-svr"}
SVMGUIDE1 = Case("svmguide1", Data("svmguide1:scaled"), cost=2, gamma=2)


def rbf_cases() -> list[Case]:
    with (SHARED / "bench" / "cases.tsv").open(encoding="utf-8") as file:
        return [
            Case(
                name=row["case"],
                data=Data(row["data"]),
                cost=float(row["C"]),
                gamma=float(row["gamma"]),
                formulation=FORMULATIONS[row["task"]],
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def sampled_cases(*sizes: tuple[str, int]) -> list[Case]:
    """The named cases, each on a sample of so many rows."""
    cases = {case.name: case for case in (*rbf_cases(), SVMGUIDE1)}
    return [
        replace(cases[name], name=f"{name}-{rows}", data=replace(cases[name].data, rows=rows))
        for name, rows in sizes
    ]
