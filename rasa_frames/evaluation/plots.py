"""A report as plots."""

from matplotlib.figure import Figure

from rasa_frames.evaluation import published
from rasa_frames.evaluation.report import Report
from rasa_frames.evaluation.tables import TITLES


def plot_folds(report: Report) -> Figure:
    figure = Figure(figsize=(7, 4), tight_layout=True)
    axes = figure.subplots()
    for measure in report.overall:
        percents = [figures[measure].percent for figures in report.folds.values()]
        (line,) = axes.plot(list(report.folds), percents, "o", label=TITLES[measure])
        if measure in published.OVERALL:
            mean, spread = published.OVERALL[measure]
            label = f"{TITLES[measure]}, published"
            axes.axhspan(mean - spread, mean + spread, fc=line.get_color(), alpha=0.15, label=label)
    axes.set(title=report.options, xlabel="fold", ylabel="accuracy (%)", xticks=list(report.folds))
    axes.legend(fontsize="small")
    return figure


def plot_calibration(report: Report) -> Figure:
    figure = Figure(figsize=(5, 5), tight_layout=True)
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], ":", color="grey", label="perfectly calibrated")
    for name, calibration in report.calibration.items():
        confidences = [band.confidence for band in calibration.bands]
        axes.plot(confidences, [b.accuracy.percent for b in calibration.bands], "o-", label=name)
    axes.set(title=report.options, xlabel="confidence (%)", ylabel="active frame right (%)")
    axes.legend(fontsize="small")
    return figure
