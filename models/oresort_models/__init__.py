"""Bundles, picture decoding and inference. Only `nets` needs torch."""

import os

# OpenVINO and NNCF send telemetry on import unless this is set first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
