"""A methods section for a run, in the order of the TRIPOD+AI items that software can answer."""

from foveal.datasets.findings import counted
from foveal.evaluation.protocols import protocol_in_words
from foveal.report.study import Study
from foveal.report.summary import RunSummary

FOR_THE_AUTHORS = (
    "the setting, dates, devices and eligibility criteria",
    "who gave the labels, by what standard, and whether they were masked",
    "why the sample is of this size",
    "the participants' characteristics, and performance in subgroups (fairness)",
    "any recipes or settings that were tried on these data before this run",
    "the intended use and users",
    "ethical approval, registration, funding, conflicts of interest and patient involvement",
    "whether data and code are available",
)


def methods_section(study: Study) -> dict[str, str]:
    """Return paragraphs by their headings."""
    run, versions = study.run, study.versions
    paragraphs = {
        "Data": _data(study),
        "Model": f"{study.recipe.in_words()} The image was the only predictor.",
        "Validation": _validation(run),
        "Analysis": _analysis(study) if study.outcomes else "",
        "Software": (
            f"Foveal {versions['foveal']} on Python {versions['python']}, on CPUs, with the recipe "
            f"{run.variant} (version {study.recipe.version} of its method). The tables below "
            "give every parameter and version."
        ),
    }
    return {heading: text for heading, text in paragraphs.items() if text}


def _data(study: Study) -> str:
    run, failed = study.run, study.run.scans.failed
    text = (
        f"The data were {counted(run.scans.total, study.recipe.KIND)} in "
        f"{counted(run.volumes, 'volume')} of {counted(run.patients, 'patient')}. "
    )
    if labels := [f"{name} ({counts['scans']:,})" for name, counts in study.classes.items()]:
        text += f"The outcome was the given label, by image: {', '.join(labels)}. "
    if not failed:
        return f"{text}No image failed, and nothing was imputed."
    return f"{text}{failed:,} failed and were left out of every figure; nothing was imputed."


def _validation(run: RunSummary) -> str:
    if run.kind == "train":
        return "The model was fitted to all of the data, and this run did not test it."
    if run.protocol is None:
        return f"The stored model {run.model} was applied without refitting or recalibration."
    warning = run.split_warning or (
        "All images of a patient, and of patients who had an image in common, were on one side."
    )
    return (
        f"Internal validation used {protocol_in_words(run.protocol)} (seed {run.seed}). "
        f"{warning} Everything that is fitted was fitted anew to each training part. The "
        "parameters were fixed before the run, and it tuned none on a test part."
    )


def _analysis(study: Study) -> str:
    text = "An image took the class with the highest score, with no other threshold. "
    if all(outcomes.calibrated for outcomes in study.outcomes.values()):
        text += (
            "Scores became probabilities by a softmax whose temperature was fitted on four inner "
            "folds of the training patients. Calibration is given as the expected calibration "
            "error in ten equal bins of confidence, and as the Brier score. "
        )
    text += (
        "Predictions were pooled over folds. Balanced accuracy, macro-F1 and AUC (one class "
        "against the rest) are means over the classes present, which allows for their imbalance. "
        "The 95% intervals are expanded percentiles of a bootstrap over patients, widened to "
        "Wilson's where they collapsed; they leave out the variation that comes from retraining."
    )
    if study.comparison:
        text += (
            " Recipes were compared by paired differences under the same resamples, with no "
            "correction for the number of comparisons."
        )
    return text
