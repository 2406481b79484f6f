"""A run's report, made from its saved results alone: printed, or written into the docs."""

import re

from chart import speed_chart
from places import DOCS
from protocol import Record
from sections import SECTIONS
from tables import table
from targets import standings, summary_table

CHART = "images/speed.svg"
MARKED = re.compile(r"(<!-- bench: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def blocks(document: Record) -> dict[str, str]:
    environment = [{"item": item, "value": text} for item, text in document["environment"].items()]
    return {
        "environment": table(environment, text_columns=2),
        **{
            name: section.to_markdown(records)
            for name, section in SECTIONS.items()
            if (records := document["sections"].get(name, {}).get("records"))
        },
        "summary": summary_table(document),
    }


def to_markdown(document: Record) -> str:
    return "\n\n".join(f"## {name}\n\n{text}" for name, text in blocks(document).items())


def to_svg(document: Record) -> str:
    return speed_chart([standing for standing in standings(document) if standing.records])


def rewrite_docs(document: Record) -> None:
    """A section that the results lack is emptied, so that the page shows one run."""
    page, fresh = DOCS / "performance.md", blocks(document)
    fresh["summary"] += f"\n\n![The ratio of each case, beside its target]({CHART})"

    def refill(marked: re.Match[str]) -> str:
        return f"{marked[1]}\n{fresh.get(marked[2], 'Not measured.')}\n\n{marked[3]}"

    page.write_text(MARKED.sub(refill, page.read_text(encoding="utf-8")), encoding="utf-8")
    (DOCS / CHART).write_text(to_svg(document), encoding="utf-8")
