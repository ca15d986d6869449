"""These tests run the torch code on the CPU everywhere, and on CUDA too where there is a GPU."""

import pytest
import torch

NO_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="CUDA: there is no GPU")


@pytest.fixture(scope="module", params=["torch-cpu", pytest.param("cuda", marks=NO_GPU)])
def device(request):
    return request.param


@pytest.fixture(scope="module", params=[pytest.param("cuda", marks=NO_GPU)])
def cuda(request):
    return request.param
