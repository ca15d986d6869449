"""What every task's model can do: bytes in, a result out."""

import io
import statistics
import time
from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from PIL import Image

from oresort_models.backends import Backend
from oresort_models.bundle import Manifest
from oresort_models.results import Grades, Result

BackendT = TypeVar("BackendT", bound=Backend, covariant=True)


class Model(ABC, Generic[BackendT]):
    """Safe to call from several threads."""

    def __init__(self, manifest: Manifest, backend: BackendT) -> None:
        self.manifest = manifest
        self.backend = backend

    @abstractmethod
    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> Result:
        """`min_score` replaces the bundle's threshold. Only the task `grade` reads `grades`.

        Raises PictureError unless the bytes are a whole picture, or a whole clip.
        """

    def frame_s(self, *, most_count: int = 9, most_s: float = 3.0) -> float:
        """Measure the time for one 1080p input. This also warms the back end up."""
        # Noise this strong makes a JPEG as large, and as slow to decode, as a belt's.
        jpeg = io.BytesIO()
        Image.effect_noise((1920, 1080), 6).convert("RGB").save(jpeg, "JPEG")
        data, grades = self._made_of(jpeg.getvalue()), Grades(1, 1)
        self.inspect(data, None, grades)  # on a GPU, the first frame alone takes seconds
        times_s: list[float] = []
        while len(times_s) < most_count and sum(times_s) < most_s:
            started_s = time.perf_counter()
            self.inspect(data, None, grades)
            times_s.append(time.perf_counter() - started_s)
        return statistics.median_low(times_s)

    def _made_of(self, jpeg: bytes) -> bytes:
        return jpeg
