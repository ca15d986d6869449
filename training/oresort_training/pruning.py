"""Removes the channels of `dsc-ssd` that, on one site's pictures, only repeat the others.

ImageNet needs more kinds of feature than one belt does. The layer that read a removed channel
reads its least-squares estimate from the remaining ones instead, and training then
mends what is still lost.
"""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from oresort_models.nets.chains import Chain
from oresort_models.nets.dsc_ssd import DscSsd
from oresort_models.pictures import Pixels

_CHANNEL_STEP = 16  # a vector register's worth: removing fewer saves no time
_MOST_PICTURES = 48


@torch.no_grad()
def prune(net: DscSsd, inputs: Sequence[Pixels], lost_share: float) -> None:
    """Each reader may lose that share of its output's variance on these inputs."""
    chains = net.eval().trunk.chains()
    some = inputs[:: -(-len(inputs) // _MOST_PICTURES)]
    for chain, (mean, covariance) in zip(chains, _moments(net, chains, some), strict=True):
        _keep(chain, _needed(chain, covariance, lost_share), mean, covariance)


def _moments(
    net: DscSsd, chains: Sequence[Chain], inputs: Sequence[Pixels]
) -> Iterator[tuple[Tensor, Tensor]]:
    products: dict[nn.Module, Tensor] = {}

    def add(reader: nn.Module, maps: tuple[Tensor]) -> None:
        cells = nn.functional.pad(maps[0].permute(0, 2, 3, 1).flatten(0, 2), (0, 1), value=1)
        products[reader] = products.get(reader, 0) + (cells.T @ cells).double()

    hooks = [chain.reader.register_forward_pre_hook(add) for chain in chains]
    for pixels in inputs:
        net.serve(torch.from_numpy(pixels))
    for hook, chain in zip(hooks, chains, strict=True):
        hook.remove()
        moments = products[chain.reader] / products[chain.reader][-1, -1]
        mean = moments[-1, :-1]
        yield mean, moments[:-1, :-1] - mean.outer(mean)


def _needed(chain: Chain, covariance: Tensor, lost_share: float) -> list[int]:
    """Takes the channel that explains the most of the reader's output, until enough is."""
    norm = chain.readers_norm
    assert norm.running_var is not None
    gains = norm.weight / (norm.running_var + norm.eps).sqrt()
    taps = (
        (chain.reader.weight * gains.view(-1, 1, 1, 1)).permute(0, 2, 3, 1).flatten(0, 2).double()
    )
    left, effects = covariance.clone(), taps @ covariance
    kept: list[int] = []
    allowed = lost_share * (effects * taps).sum()
    floor = 1e-7 * covariance.diagonal().max()
    while len(kept) < len(left) and (
        len(kept) % _CHANNEL_STEP or not kept or (effects * taps).sum() > allowed
    ):
        merits = effects.square().sum(dim=0) / (left.diagonal() + floor)
        merits[kept] = -1
        kept.append(best := int(merits.argmax()))
        shares = left[best] / (left[best, best] + floor)
        effects -= effects[:, best].outer(shares)
        left -= left[:, best].outer(shares)
    return sorted(kept)


def _keep(chain: Chain, kept: list[int], mean: Tensor, covariance: Tensor) -> None:
    if len(kept) == len(mean):
        return
    own = covariance[kept][:, kept]
    ridge = 1e-5 * own.diagonal().mean() * torch.eye(len(kept))
    estimate = torch.linalg.solve(own + ridge, covariance[kept]).T  # every channel from the kept
    weight = chain.reader.weight.double()
    chain.readers_norm.running_mean -= (
        weight.sum(dim=(2, 3)) @ (mean - estimate @ mean[kept])
    ).float()
    chain.narrow(kept)
    chain.reader.weight.copy_(torch.einsum("oiyx,ik->okyx", weight, estimate))
