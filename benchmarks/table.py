"""The results as Markdown."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    with_plugin: str
    without: str
    result: str
    target: str = ""

    def __str__(self) -> str:
        return f"| {' | '.join(astuple(self))} |"


def ratio_row(measure: str, ours: float, theirs: float, unit: str, target: str = "") -> Row:
    return Row(
        measure,
        f"{ours:,.0f} {unit}",
        f"{theirs:,.0f} {unit}",
        f"{ours / theirs:.2f} times",
        target,
    )


def markdown(rows: Iterable[Row]) -> str:
    heading = Row("measure", "with the plugin", "without", "result", "target")
    return "\n".join([str(heading), "|---|---|---|---|---|", *map(str, rows)])
