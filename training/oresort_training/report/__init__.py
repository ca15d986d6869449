"""The pictures that say how a run went, and where a model goes wrong."""
