"""Picture bytes in, boxes out."""

from typing import Self

from oresort_models.backends import Finder, open_finder
from oresort_models.bundle import Bundle, Manifest
from oresort_models.fitting import fit
from oresort_models.model import Model
from oresort_models.results import Detection, DetectResult, Grades


class Detector(Model[Finder]):
    def __init__(self, manifest: Manifest, backend: Finder) -> None:
        super().__init__(manifest, backend)
        self._in_hand: list[None] = []  # one for each frame: a count that needs no lock

    @classmethod
    def load(cls, bundle: Bundle, *, device: str = "auto", threads: int = 0) -> Self:
        return cls(bundle.manifest, open_finder(bundle, device, threads))

    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> DetectResult:
        manifest = self.manifest
        min_score = manifest.threshold if min_score is None else min_score
        self._in_hand.append(None)
        try:
            fitted = fit(data, manifest.input)
            found = self.backend.find(fitted.pixels, min_score, is_lone=len(self._in_hand) == 1)
        finally:
            self._in_hand.pop()
        boxes = fitted.to_picture(found.boxes).astype(float).round(1).tolist()
        # A lump that may be mud must not be hidden by a class that is a little likelier.
        detections = [
            Detection(label, round(score, 4), (x0, y0, x1, y1))
            for (x0, y0, x1, y1), scores in zip(boxes, found.scores.tolist(), strict=True)
            for label, score in zip(manifest.classes, scores, strict=True)
            if score >= min_score and x0 < x1 and y0 < y1
        ]
        detections.sort(key=lambda one: -one.score)
        source = fitted.picture
        return DetectResult(source.width, source.height, tuple(detections), source.brightness())
