"""A plot, read back as its reader would: positions become values by the axes' ticks and names."""

import re
from xml.etree import ElementTree

Point = tuple[float, float]
NUMBER = r"-?\d+(?:\.\d+)?"


def pairs(text: str) -> list[Point]:
    numbers = [float(number) for number in re.findall(NUMBER, text)]
    return list(zip(numbers[::2], numbers[1::2]))


class Axis:
    def __init__(self, group: ElementTree.Element, coordinate: int) -> None:
        *labels, self.name = [text.text or "" for text in group.findall("{*}text")]
        pixels = [pairs(tick.attrib["d"])[0][coordinate] for tick in group.findall("{*}path")]
        shift = re.search(r" ([+\N{MINUS SIGN}]) (\S+)$", self.name)
        self.origin = float(shift[2]) * (-1 if shift[1] == "+" else 1) if shift else 0.0
        self.ticks = [float(label) for label in labels]
        self.per_pixel = (self.ticks[-1] - self.ticks[0]) / (pixels[-1] - pixels[0])
        self.first_pixel = pixels[0]

    def value(self, pixel: float) -> float:
        return self.origin + (self.ticks[0] + (pixel - self.first_pixel) * self.per_pixel)


class Picture:
    def __init__(self, path: str) -> None:
        self.root = ElementTree.parse(path).getroot()
        self.x = Axis(self.named("x-axis")[0], 0)
        self.y = Axis(self.named("y-axis")[0], 1) if self.named("y-axis") else None
        self.notes = " ".join(self.texts("note"))

    def named(self, name: str) -> list[ElementTree.Element]:
        return self.root.findall(f".//*[@class='{name}']")

    def texts(self, name: str) -> list[str]:
        return [element.text or "" for element in self.named(name)]

    def values(self, at: Point) -> Point:
        """In a plot of one feature, y stays in pixels."""
        return self.x.value(at[0]), self.y.value(at[1]) if self.y else at[1]

    def lines(self, element: ElementTree.Element) -> list[list[Point]]:
        parts = element.attrib["d"].split("M")[1:]
        return [[self.values(at) for at in pairs(part)] for part in parts]

    def vertices(self, name: str) -> list[Point]:
        return [at for path in self.named(name) for line in self.lines(path) for at in line]

    def encloses(self, area: ElementTree.Element, at: Point) -> bool:
        """Whether a ray from the point crosses the outline an odd number of times."""
        x, y = at
        crossings = sum(
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
            for line in self.lines(area)
            for a, b in zip(line, line[1:])
        )
        return crossings % 2 == 1

    def centre(self, shape: ElementTree.Element) -> Point:
        corners = pairs(shape.get("points") or f"{shape.get('cx')} {shape.get('cy')}")
        x, y = (sum(coordinates) / len(corners) for coordinates in zip(*corners))
        return self.values((x, y))

    def marks(self) -> list[list[Point]]:
        """By class."""
        return [[self.centre(shape) for shape in group] for group in self.named("rows")]

    def rings(self) -> list[Point]:
        return [self.centre(ring) for ring in self.named("support-vectors")[0]]
