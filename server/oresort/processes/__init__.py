"""The supervisor and the siblings that it starts: web, detectors and lines."""
