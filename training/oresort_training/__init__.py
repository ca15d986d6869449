"""Data sets, losses, the training loop and export."""

import oresort_models  # noqa: F401  (opts out of telemetry before NNCF can be imported)
