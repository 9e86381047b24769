"""The napari plugin. `state` and `controllers` are free of Qt; all other modules are views of the state."""
