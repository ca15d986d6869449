"""Bundles, picture decoding and inference. Only `nets` and the torch back end need torch."""

import os

# OpenVINO and NNCF send telemetry on import unless this is set first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
