"""Picture bytes in, boxes out."""

import io
import statistics
import time
from typing import Self

from PIL import Image

from oresort_models.backends import Backend, open_backend
from oresort_models.bundle import Bundle, Manifest
from oresort_models.fitting import fit
from oresort_models.results import Detection, DetectResult


class Detector:
    """Safe to call from several threads."""

    def __init__(self, manifest: Manifest, backend: Backend) -> None:
        self.manifest = manifest
        self.backend = backend

    @classmethod
    def load(cls, bundle: Bundle, *, device: str = "auto", threads: int = 0) -> Self:
        """`threads` work on one frame together; 0 means all cores."""
        return cls(bundle.manifest, open_backend(bundle, device, threads))

    def inspect(self, picture: bytes, min_score: float | None = None) -> DetectResult:
        """Find every object that scores `min_score` or more (by default the bundle's threshold).

        Raises PictureError unless the bytes are a whole picture.
        """
        manifest = self.manifest
        fitted = fit(picture, manifest.input)
        min_score = manifest.threshold if min_score is None else min_score
        found = self.backend.find(fitted.pixels, min_score)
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

    def frame_s(self, *, most_count: int = 9, most_s: float = 3.0) -> float:
        """Measure the time for one 1080p frame. This also warms the back end up."""
        # Noise this strong makes a JPEG as large, and as slow to decode, as a belt's.
        jpeg = io.BytesIO()
        Image.effect_noise((1920, 1080), 6).convert("RGB").save(jpeg, "JPEG")
        self.inspect(jpeg.getvalue())  # on a GPU, the first frame alone takes seconds
        times_s: list[float] = []
        while len(times_s) < most_count and sum(times_s) < most_s:
            started_s = time.perf_counter()
            self.inspect(jpeg.getvalue())
            times_s.append(time.perf_counter() - started_s)
        return statistics.median_low(times_s)
