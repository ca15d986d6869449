import numpy as np


def assert_agree(one, other, *, px, score, clear_score=0.7):
    """Each clear detection of either result has its twin in the other. A doubtful one may not."""
    for ours, theirs in ((one, other), (other, one)):
        clear = [found for found in ours.detections if found.score >= clear_score]
        assert clear, "nothing to compare"
        for found in clear:
            twin = min(theirs.detections, key=lambda d: np.abs(np.subtract(d.box, found.box)).max())
            assert twin.label == found.label
            assert abs(twin.score - found.score) <= score
            np.testing.assert_allclose(twin.box, found.box, atol=px, rtol=0)
