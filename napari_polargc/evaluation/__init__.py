"""Metrics, plots and the benchmark slides."""
