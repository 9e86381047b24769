"""Runs a model's cascade of stages over a slide and yields detections tile by tile."""
