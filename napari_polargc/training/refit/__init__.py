"""Refitting the classification heads on frozen features. Nothing here imports torch."""
