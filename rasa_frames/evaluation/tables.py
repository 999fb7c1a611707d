"""A report as Markdown tables, with the paper's figures beside ours."""

from collections.abc import Iterator, Sequence

from rasa_frames.evaluation import published
from rasa_frames.evaluation.calibration import Calibration
from rasa_frames.evaluation.report import Figures, Report
from rasa_frames.evaluation.scorer import Accuracy

FREQUENT_PAIRS = 15
TITLES = {
    "slot_based": "slot-based",
    "act_based": "act-based",
    "bare_references": "bare references",
    "active_frame": "active frame",
    "own_store": "active frame, own store",
}


def tables(report: Report) -> str:
    return "\n\n".join(_sections(report)) + "\n"


def _sections(report: Report) -> Iterator[str]:
    measures = list(report.overall)
    titles = [TITLES[measure] for measure in measures]
    comparable = not report.options.bot_conditions

    def cells(figures: Figures) -> list[str]:
        return [_counted(figures[measure]) for measure in measures]

    yield f"# {report.options}\n\nAccuracy in percent, with the number of cases in brackets."
    rows = [[str(fold), *cells(figures)] for fold, figures in report.folds.items()]
    rows.append(["mean", *(f"{s.mean:.2f} ± {s.deviation:.2f}" for s in report.overall.values())])
    if comparable:
        theirs = {name: f"{mean} ± {spread}" for name, (mean, spread) in published.OVERALL.items()}
        rows.append(["published", *(theirs.get(measure, "") for measure in measures)])
    yield _table("Folds", ["fold", *titles], rows)

    rows = [[name, *cells(figures)] for name, figures in report.subtasks.items()]
    if comparable:
        rows = [[*row, str(published.SUBTASKS[row[0]])] for row in rows]
    yield _table("Sub-tasks", ["turns", *titles, *["published"] * comparable], rows)

    if report.pairs:
        rows = [
            [pair, _counted(accuracy), str(published.PAIRS.get(pair, ""))]
            for rank, (pair, accuracy) in enumerate(report.pairs.items())
            if rank < FREQUENT_PAIRS or pair in published.PAIRS
        ]
        yield _table("Act-slot pairs", ["pair", "slot-based", "published"], rows)

    if report.lesions:
        rows = [
            [name, *cells(figures), *map(str, published.LESIONS[name])]
            for name, figures in report.lesions.items()
        ]
        head = ["input removed", *titles, "published slot-based", "published act-based"]
        yield _table(f"Lesions, fold {report.options.lesion_fold}", head, rows)

    for name, calibration in report.calibration.items():
        if calibration.turns:
            yield from _calibration(name, calibration)


def _calibration(name: str, calibration: Calibration) -> Iterator[str]:
    rows = [
        [f"{b.low:.2f}-{b.high:.2f}", f"{b.share:.1f}", f"{b.confidence:.1f}", _counted(b.accuracy)]
        for b in calibration.bands
    ]
    head = ["confidence", "share of turns", "mean confidence", "active frame"]
    yield _table(f"Calibration, {name}", head, rows)
    yield f"Expected calibration error: {calibration.expected_error:.2f} points."
    rows = [
        [f"{one.value:.2f}", f"{one.share_below:.1f}", _counted(one.below), _counted(one.above)]
        for one in calibration.thresholds
    ]
    head = ["threshold", "share of turns below", "right below", "right at or above"]
    yield _table(f"Thresholds, {name}", head, rows)


def _counted(accuracy: Accuracy) -> str:
    return f"{accuracy.percent:.2f} ({accuracy.cases})" if accuracy.cases else "-"


def _table(title: str, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Padded, so that it also reads well in a terminal."""
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = [head, ["-" * width for width in widths], *rows]
    padded = (" | ".join(map(str.ljust, line, widths)) for line in lines)
    return f"## {title}\n\n" + "\n".join(f"| {line} |" for line in padded)
