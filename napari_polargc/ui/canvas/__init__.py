"""Views on the napari canvas: layers, camera, navigator and drawing."""
