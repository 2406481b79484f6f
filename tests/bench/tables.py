"""Markdown tables."""

from collections.abc import Sequence


def cell(value: object, form: str) -> str:
    return "-" if value is None else form.format(value)


def figure(value: float | None) -> str:
    """Three significant digits, and no exponent."""
    if value is None:
        return "-"
    exponent = int(f"{value:.2e}".partition("e")[2])
    return f"{value:.{max(0, 2 - exponent)}f}"


def times(ratio: float | None, is_lower_bound: bool = False) -> str:
    return "-" if ratio is None else f"{'> ' * is_lower_bound}{figure(ratio)}x"


def table(records: Sequence[dict[str, str]], text_columns: int = 1) -> str:
    """The first record's keys are the header. Text is aligned left, and the other columns right."""
    header = list(records[0])
    columns = []
    for index, key in enumerate(header):
        cells = [key, *(record.get(key, "") for record in records)]
        width, is_text = max(3, *map(len, cells)), index < text_columns
        cells.insert(1, "-" * width if is_text else "-" * (width - 1) + ":")
        columns.append([text.ljust(width) if is_text else text.rjust(width) for text in cells])
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*columns, strict=True))
