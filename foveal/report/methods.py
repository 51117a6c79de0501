"""A methods section for a run, in the order of the TRIPOD+AI items that software can answer."""

from foveal.datasets.findings import counted
from foveal.evaluation.protocols import protocol_in_words
from foveal.models.recipe import TrainableRecipe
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
_MEASURING = (
    "A U-Net traced the inner limiting membrane (ILM), the retinal pigment epithelium and Bruch's "
    "membrane, and segmented intraretinal fluid, subretinal fluid and drusen. Thickness was from "
    "the ILM to Bruch's membrane, without the columns in which either was doubtful. Where the "
    "scans' places were known, an ETDRS grid was centred on the middle of the scan. No line or "
    "mask was corrected by hand."
)


def methods_section(study: Study) -> dict[str, str]:
    """Return paragraphs by their headings."""
    run, versions = study.run, study.versions
    paragraphs = {
        "Data": _data(study),
        **_models(study),
        "Measurements": _MEASURING * run.measured,
        "Validation": _validation(run),
        "Analysis": _analysis(study) if study.outcomes else "",
        "Software": (
            f"Foveal {versions['foveal']} on Python {versions['python']}, on CPUs, with the recipe "
            f"{run.variant} (version {study.recipe.version} of its method). The tables below "
            "give its parameters and every version."
        ),
    }
    return {heading: text for heading, text in paragraphs.items() if text}


def _models(study: Study) -> dict[str, str]:
    """Describe each recipe as it ran: a step that had nothing to do is not mentioned."""
    run, paragraphs = study.run, {}
    for title, given in (study.compared_recipes or {"": study.recipe}).items():
        recipe = given.as_it_ran(run.classes)
        voted = run.volumes < run.scans.total and run.kind != "train"
        sentences = recipe.in_words(), recipe.vote_in_words() * voted
        paragraphs[f"Model {title}".strip()] = " ".join(filter(None, sentences))
    return paragraphs


def _data(study: Study) -> str:
    run, failed = study.run, study.run.scans.failed
    text = (
        f"The data were {counted(run.scans.total, study.recipe.KIND)} in "
        f"{counted(run.volumes, 'volume')} of {counted(run.patients, 'patient')}. "
    )
    if labels := [f"{name} ({counts['scans']:,})" for name, counts in study.classes.items()]:
        text += f"The outcome was the given label, by image: {', '.join(labels)}. {run.roles} "
    if not failed:
        return f"{text}No image failed, and nothing was imputed."
    return f"{text}{failed:,} failed and were left out of every figure; nothing was imputed."


def _validation(run: RunSummary) -> str:
    if run.kind == "train":
        return "The model was fitted to all of the data, and this run did not test it."
    if run.recipe == "imported":
        return "The predictions were made by another tool, so how it was fitted is not known here."
    if run.protocol is None:
        return f"The stored model {run.model} was applied without refitting or recalibration."
    warning = run.split_warning or (
        "All images of a patient, and of patients who had an image in common, were on one side."
    )
    return (
        f"Internal validation used {protocol_in_words(run.protocol)} (seed {run.seed}). "
        f"{warning} Everything that this run fitted was fitted anew to each training part. The "
        "parameters were fixed before the run, and it tuned none on a test part."
    )


def _analysis(study: Study) -> str:
    text = "An image took the class with the highest score, with no other threshold. "
    if isinstance(recipe := study.recipe, TrainableRecipe) and recipe.screening.sensitivity:
        text = (
            "An image took the class with the highest score, after the healthy score had been "
            f"shifted for a sensitivity of {recipe.screening.sensitivity:g} by volume on inner "
            "folds of the training patients. "
        )
    if all(outcomes.calibrated for outcomes in study.outcomes.values()):
        fitted = "whose temperature was fitted on held-out training patients"
        if study.temperature_fitted is not None:
            kind = fitted if study.temperature_fitted else "with the temperature of the first model"
            text += f"Scores became probabilities by a softmax {kind}. "
        text += (
            "Calibration is given as the expected calibration "
            "error in ten equal bins of confidence, and as the Brier score. "
        )
    text += "Predictions were pooled over folds. " * (study.run.folds > 1)
    text += (
        "Balanced accuracy, macro-F1 and AUC (one class "
        "against the rest) are means over the classes present, which allows for their imbalance. "
        "The 95% intervals are expanded percentiles of a bootstrap over patients, widened to "
        "Wilson's where they collapsed; they leave out the variation that comes from retraining."
    )
    if study.run.screened_levels:
        text += (
            " For screening, any disease counted as positive, and a patient was diseased, or "
            "called so, if any of their volumes was."
        )
    if study.comparison:
        text += (
            " Recipes were compared by paired differences under the same resamples, with no "
            "correction for the number of comparisons."
        )
    return text
