"""The steps of `macula`: the flattened window, the network's features, and linear heads on them.

The dictionary holds the `network`, the head that finds faults, and the familiarity. That of an
adapted model also holds the classifier that it started from, as `base_...`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from foveal.algorithms.inference import Network
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.calibration import probabilities
from foveal.models.familiarity import Familiarity
from foveal.models.protocols import FittedState, Trainable, Training
from foveal.models.results import Evidence, ScanResult, scores_of
from foveal.models.review import condition
from foveal.models.voting import Vote
from foveal.oct.condition import plain_fault
from foveal.oct.faults import Fault
from foveal.oct.macula.parameters import WINDOW, NetworkParameters
from foveal.oct.macula.pooling import pooled, split_by_cell
from foveal.oct.volumes import fit_volume_threshold, vote_on
from foveal.oct.window import drawn_flattening, flatten

_PRIOR_VARIANCES = 1.0, 10.0
_LOCALLY_FAMILIAR = 0.95  # the share of a site's training scans that adapting makes familiar
_NOT_SQUASHED = 55  # pixels of retina; what else is odd about such a scan shows as unfamiliarity
_OFF_MACULA_SHARE = 1 / 8  # of a volume's scans; the disc shows on few of a raster's


@dataclass(frozen=True)
class NetworkClassifier(Trainable):
    parameters: NetworkParameters
    state: FittedState

    def describe(self, picture: Picture) -> Arrays:
        flattened = flatten(picture, WINDOW)
        features = pooled(self._network(flattened.window.image))
        fault = plain_fault(picture, flattened) or self._fault(features)
        if fault == Fault.SQUASHED and flattened.thickness > _NOT_SQUASHED:
            fault = None
        return {"pooled": features} | condition(fault, flattened.quality)

    def fit(self, training: Training) -> Arrays:
        from foveal.oct.macula import adapting  # scipy.optimize is slow to import

        given, features = self.state.dictionary, training.features["pooled"]
        base_scores = _linear(features, given, "base_")
        mixtures = adapting.class_mixtures(
            base_scores, given["base_classes"].tolist(), training.targets, training.classes
        )
        weights, intercepts = mixtures @ given["base_weights"], mixtures @ given["base_intercepts"]
        reach = float(given.get("base_reach", 1))
        # A class of the base that no class here stands for must not pass as one of them.
        met = (mixtures == 1).any(axis=0)
        met[base_scores.argmax(axis=1)] = True
        if strength := self.parameters.adaptation.strength:
            mean, scale = given["feature_mean"], given["feature_scale"]
            standard, scores = (features - mean) / scale, base_scores @ mixtures.T
            variances = [strength * variance for variance in _PRIOR_VARIANCES]
            # The base cannot tell a site's own classes apart, so those must always be learnt.
            variance: float | None = max(variances)
            if (mixtures == 1).any(axis=1).all():
                variance = adapting.helpful_variance(standard, scores, training, variances)
            if variance:
                slopes, offsets = adapting.fit_correction(
                    standard, scores, training.targets, variance
                )
                weights = weights + slopes / scale
                intercepts = intercepts + offsets - (slopes / scale) @ mean
            local = np.quantile(self._unfamiliarities(features), _LOCALLY_FAMILIAR)
            reach = max(reach, float(local))
        return {"weights": weights, "intercepts": intercepts, "reach": np.array(reach), "met": met}

    def fit_thresholds(self, training: Training, held_out_scores: np.ndarray) -> Arrays:
        if self._healthy is None or not self.parameters.adaptation.strength:
            return {}
        return fit_volume_threshold(training, held_out_scores, self._healthy, self.parameters.vote)

    def classify(self, features: Arrays) -> list[ScanResult]:
        vectors, fitted = features["pooled"], self.state.classifier
        unfamiliarities = self._unfamiliarities(vectors) / fitted.get("reach", 1)
        return [
            ScanResult(scores, self._unmet(vector), unfamiliarity=unfamiliarity)
            for scores, vector, unfamiliarity in zip(
                _linear(vectors, fitted), vectors, unfamiliarities.tolist(), strict=True
            )
        ]

    def vote(self, scans: Sequence[ScanResult]) -> Vote:
        """A scan with a fault has no say: it gets the mean scores of the others."""
        sound = [scan for scan in scans if scan.review not in list(Fault)] or scans
        usual = scores_of(sound).mean(axis=0)
        weighed = [scan if scan in sound else replace(scan, scores=usual) for scan in scans]
        vote = vote_on(weighed, self._healthy, self.parameters.vote, self.state.thresholds)
        elsewhere = sum(scan.review == Fault.NOT_MACULAR for scan in scans)
        if max(2, _OFF_MACULA_SHARE * len(scans)) <= elsewhere < len(scans) / 3:
            return vote._replace(review=f"{elsewhere} of {len(scans)} scans: {Fault.NOT_MACULAR}")
        return vote

    def starting_point(self, temperature: float) -> Arrays:
        fitted = self.state.classifier
        return self.state.dictionary | {
            "base_weights": fitted["weights"] / temperature,
            "base_intercepts": fitted["intercepts"] / temperature,
            "base_classes": np.array(self.state.classes),
            "base_reach": fitted.get("reach", np.array(1.0)),
        }

    def evidence(self, picture: Picture) -> Evidence:
        """A patch is a cell of the network's last map, which sees well beyond its own square."""
        flattened, fitted = flatten(picture, WINDOW), self.state.classifier
        feature_map = self._network(flattened.window.image)
        values = split_by_cell(feature_map, fitted["weights"])
        side = WINDOW.columns / feature_map.shape[2]
        rows, columns = (np.indices(feature_map.shape[1:]).reshape(2, -1) + 0.5) * side - 0.5
        sizes = np.tile(np.multiply(flattened.pixel, side), (len(values), 1))
        # What all cells have in common says nothing about any place.
        common = np.median(values, axis=0)
        base = fitted["intercepts"] + common * len(values)
        return Evidence(flattened.locate(rows, columns), sizes, values - common, base)

    def alignment_steps(self, picture: Picture) -> dict[str, np.ndarray]:
        return drawn_flattening(picture, WINDOW)

    @cached_property
    def _network(self) -> Network:
        return Network(self.state.dictionary["network"].tobytes())

    @cached_property
    def _healthy(self) -> int | None:
        return self.parameters.healthy_class(self.state.classes)

    def _fault(self, features: np.ndarray) -> Fault | None:
        given = self.state.dictionary
        [chances] = probabilities(_linear(features[None], given, "fault_"), 1)
        return list(Fault)[chances[1:].argmax()] if 1 - chances[0] > given["fault_limit"] else None

    def _unfamiliarities(self, vectors: np.ndarray) -> np.ndarray:
        familiarity = Familiarity.from_arrays(self.state.dictionary)
        assert familiarity
        return familiarity.unfamiliarities(vectors[:, : len(familiarity.scale)])

    def _unmet(self, vector: np.ndarray) -> str | None:
        given, met = self.state.dictionary, self.state.classifier.get("met")
        if met is None or met[best := _linear(vector[None], given, "base_").argmax()]:
            return None
        return f"looks like {given['base_classes'][best]}, which training had no scan of"


def _linear(vectors: np.ndarray, head: Arrays, prefix: str = "") -> np.ndarray:
    """Row by row, so that no score depends on the scans beside it."""
    weights = head[f"{prefix}weights"].astype(float)
    return np.asarray(np.einsum("sf,cf->sc", vectors, weights) + head[f"{prefix}intercepts"])
