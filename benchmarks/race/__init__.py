"""Oresort against its peers over HTTP: `make bench`."""
