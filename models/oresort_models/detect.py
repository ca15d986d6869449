"""Picture bytes in, boxes out."""

import numpy as np

from oresort_models.boxes import merge_overlaps
from oresort_models.bundle import Bundle
from oresort_models.errors import BundleError
from oresort_models.fitting import fit, pad
from oresort_models.results import Detection, DetectResult
from oresort_models.runtime import Graph


class Detector:
    """A detection bundle, compiled and warmed up. Safe to call from several threads.

    `threads` work on one frame together; 0 means all cores.
    """

    def __init__(self, bundle: Bundle, threads: int = 0) -> None:
        self.bundle = bundle
        self._graph = Graph(bundle, threads)
        to, shapes = bundle.manifest.input, self._graph.shapes()
        if shapes.get("pixels") != (1, to.height, to.width, 3) or (
            shapes.get("scores", ())[-1:] != (len(bundle.manifest.classes),)
        ):
            raise BundleError(
                f"The input size or the classes in {bundle.folder} are not those of its graph: "
                "restore the manifest that was written with it"
            )
        self._graph.run(pad(np.zeros((0, 0, 3), np.uint8), to))

    def inspect(self, picture: bytes, min_score: float | None = None) -> DetectResult:
        """Find every object that scores `min_score` or more (by default the bundle's threshold).

        Raises PictureError unless the bytes are a whole picture.
        """
        manifest = self.bundle.manifest
        fitted = fit(picture, manifest.input)
        outputs = self._graph.run(pad(fitted.pixels, manifest.input))
        class_scores = outputs["scores"][0]  # cells x classes
        scores = class_scores.max(axis=1)
        # Classes compete for a box, because one lump gets one decision.
        winners, boxes = merge_overlaps(
            fitted.to_picture(outputs["boxes"][0]),
            scores,
            manifest.threshold if min_score is None else min_score,
        )
        detections = tuple(
            Detection(
                manifest.classes[class_scores[cell].argmax()],
                round(float(scores[cell]), 4),
                (x0, y0, x1, y1),
            )
            for cell, (x0, y0, x1, y1) in zip(
                winners, boxes.astype(float).round(1).tolist(), strict=True
            )
            if x0 < x1 and y0 < y1
        )
        source = fitted.picture
        return DetectResult(source.width, source.height, detections, source.brightness())
