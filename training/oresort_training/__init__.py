"""Data sets, losses, the training loop and export."""

import os

import oresort_models  # noqa: F401  (opts out of telemetry before NNCF can be imported)

# By default torch's threads spin for milliseconds while they wait for each other. Beside other
# work, such as a running line, that makes each step more than ten times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")
