"""Torch networks: PolarNet and the detectors that it plugs into."""
