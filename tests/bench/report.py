"""Markdown tables, and the training section's results as Markdown and as a record for JSON."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from statistics import geometric_mean
from typing import Any

from protocol import CACHE_MB, LIBSVM, PEERS, TOLERANCE, WOLFE
from results import Result

PHASES = ("train", "predict")
TITLES = dict(
    zip((*PEERS, WOLFE), ("LIBSVM", "oneDAL double", "oneDAL float", "Wolfe"), strict=True)
)


def cell(value: object, form: str) -> str:
    return "-" if value is None else form.format(value)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column is aligned left and the rest right. Short rows are padded."""
    padded = [[*row, *[""] * (len(header) - len(row))] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*padded, strict=True)]
    padded.insert(1, ["-" * widths[0], *["-" * (width - 1) + ":" for width in widths[1:]]])
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in padded)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def mean_speed_up(results: Sequence[Result], phase: str) -> float | None:
    ratios = [ratio for result in results if (ratio := result.speed_up(phase)) is not None]
    return geometric_mean(ratios) if ratios else None


def time_table(results: Sequence[Result], phase: str) -> str:
    rows = [
        [
            result.case.name,
            *(cell(result.seconds(phase).get(name), "{:.4f}") for name in TITLES),
            cell(result.speed_up(phase), "{:.2f}x"),
        ]
        for result in results
    ]
    mean = ["geometric mean", *[""] * len(TITLES), cell(mean_speed_up(results, phase), "{:.2f}x")]
    return table(["case", *TITLES.values(), "fastest peer / Wolfe"], [*rows, mean])


def quality_row(result: Result) -> dict[str, str]:
    wolfe, libsvm = result.measurements[WOLFE], result.measurements.get(LIBSVM)
    form = "{:.5f}" if result.case.task == "svr" else "{:.3%}"
    over_budget = wolfe.peak_mb > result.budget_mb
    return {
        "case": result.case.name,
        "score": cell(wolfe.score, form),
        "LIBSVM's score": cell(libsvm.score if libsvm else None, form),
        "KKT gap": cell(result.kkt_gap, "{:.6f}") + ("" if result.certified else " FAILED"),
        "support vectors": str(wolfe.support_vectors),
        "LIBSVM's": cell(libsvm.support_vectors if libsvm else None, "{}"),
        "peak MB": cell(wolfe.peak_mb, "{:.0f}") + (" OVER" if over_budget else ""),
        "budget MB": cell(result.budget_mb, "{:.0f}"),
    }


def records_table(rows: Sequence[dict[str, str]]) -> str:
    return table(list(rows[0]), [list(row.values()) for row in rows])


def training_markdown(results: Sequence[Result]) -> str:
    sections = []
    for phase in PHASES:
        sections += [f"Seconds to {phase}:", time_table(results, phase)]
    sections += ["Wolfe's models:", records_table([quality_row(result) for result in results])]
    sections.append(
        "The score is the test accuracy or, for regression, the mean squared error.\n"
        f"The tolerance is {TOLERANCE} and the cache {CACHE_MB} MB. Peak memory is the data "
        "(training and test rows)\nplus the growth of the resident size; the budget is the "
        "cache plus three times the data plus 100 MB."
    )
    return "\n\n".join(sections)


def case_record(result: Result) -> dict[str, Any]:
    finite = result.kkt_gap is not None and math.isfinite(result.kkt_gap)
    return asdict(result) | {
        "kkt_gap": result.kkt_gap if finite else None,
        "certified": result.certified,
        "budget_mb": result.budget_mb,
        "speed_up": {phase: result.speed_up(phase) for phase in PHASES},
    }


def training_record(results: Sequence[Result]) -> dict[str, Any]:
    return {
        "cases": [case_record(result) for result in results],
        "geometric_mean_speed_up": {phase: mean_speed_up(results, phase) for phase in PHASES},
    }
