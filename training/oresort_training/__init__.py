"""Data sets, losses, the training loop and export."""

import ctypes
import os

import oresort_models  # noqa: F401  (opts out of telemetry before NNCF can be imported)

# By default torch's threads spin for milliseconds while they wait for each other. Beside other
# work, such as a running line, that makes each step more than ten times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")

# glibc hands each large tensor back to the kernel, and the next step pays for its pages again:
# a quarter of a step's time. Other C libraries lack the call.
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
    mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
    mallopt(_M_MMAP_MAX, 0)
