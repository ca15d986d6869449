"""Pictures of the simulated belt."""

from oresort_sim.render.renderer import Renderer

__all__ = ["Renderer"]
