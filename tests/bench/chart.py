"""The chart of a run's ratios, as SVG. Its colours are mid-tones, for light and dark pages."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from comparison import mean_ratio, mean_text
from tables import times
from targets import Standing

WIDTH, LEFT, RIGHT, TOP, ROW = 820, 235, 740, 62, 24
INK, CASE, MEAN, TARGET = "#7a828c", "#3b8eea", "#d9730d", "#2f9e5b"


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    """Underscores in an attribute's name stand for hyphens."""
    written = {
        name.replace("_", "-"): f"{value:.1f}" if isinstance(value, float) else str(value)
        for name, value in attributes.items()
    }
    element = SubElement(parent, tag, written)
    element.text = text
    return element


def case_mark(svg: Element, x: float, y: float, is_lower_bound: bool = False) -> Element:
    fill = "none" if is_lower_bound else CASE
    return add(svg, "circle", cx=x, cy=y, r=3.5, fill=fill, fill_opacity="0.5", stroke=CASE)


def mean_mark(svg: Element, x: float, y: float) -> None:
    add(svg, "path", d=f"M{x:.1f} {y - 7}l6 7l-6 7l-6 -7z", fill=MEAN)


def target_mark(svg: Element, x: float, y: float) -> None:
    add(svg, "path", d=f"M{x:.1f} {y - 10}v20", stroke=TARGET, stroke_width=3)


def draw_heading(svg: Element) -> None:
    heading = "How many times faster Wolfe is"
    add(svg, "title", heading)
    add(svg, "text", heading, x=8, y=20, font_size=15, font_weight="bold")
    case_mark(svg, LEFT, 42)
    case_mark(svg, LEFT + 80, 42, is_lower_bound=True)
    mean_mark(svg, LEFT + 270, 42)
    target_mark(svg, LEFT + 410, 42)
    legend = {0: "a case", 80: "at least: rival stopped", 270: "geometric mean", 410: "target"}
    for offset, text in legend.items():
        add(svg, "text", text, x=LEFT + offset + 11, y=46)


def speed_chart(standings: Sequence[Standing]) -> str:
    """A strip for each target, on one logarithmic axis."""
    bottom = TOP + ROW * len(standings)
    size = {
        "width": str(WIDTH),
        "height": str(bottom + 26),
        "viewBox": f"0 0 {WIDTH} {bottom + 26}",
    }
    style = {"font-family": "sans-serif", "font-size": "13", "fill": INK}
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img"} | size | style)
    draw_heading(svg)
    ratios = [record["ratio"] for standing in standings for record in standing.records]
    low, high = min([1, *ratios]) / 1.3, max([10, *ratios]) * 1.3

    def place(ratio: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(ratio / low) / math.log(high / low)

    for tick in (step * 10.0**power for power in range(-4, 6) for step in (1, 3)):
        if low <= tick <= high:
            line, opacity = f"M{place(tick):.1f} {TOP}V{bottom}", "1" if tick == 1 else "0.25"
            add(svg, "path", d=line, stroke=INK, stroke_opacity=opacity)
            add(svg, "text", f"{tick:g}x", x=place(tick), y=bottom + 17, text_anchor="middle")

    for index, standing in enumerate(standings):
        y, target, records = TOP + ROW * (index + 0.5), standing.target, standing.records
        add(svg, "text", target.work, x=LEFT - 12, y=y + 4, text_anchor="end")
        add(svg, "path", d=f"M{LEFT} {y}H{RIGHT}", stroke=INK, stroke_opacity="0.25")
        target_mark(svg, place(target.mean or target.least or 1), y)
        for record in records:
            mark = case_mark(svg, place(record["ratio"]), y, record["is_lower_bound"])
            add(mark, "title", f"{record['name']}: {times(record['ratio'])}")
        mean_mark(svg, place(mean_ratio(records)), y)
        add(svg, "text", mean_text(records), x=WIDTH - 8, y=y + 4, text_anchor="end", fill=MEAN)
    indent(svg, "")
    return tostring(svg, encoding="unicode") + "\n"
