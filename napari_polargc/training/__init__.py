"""Training data, the training loop, and export to OpenVINO."""
