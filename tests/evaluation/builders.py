from pathlib import Path

from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.geometry import Box


def make_box(x0):
    return Box(x0, 0, x0 + 20, 20)


def make_image(ground_truth, name="a"):
    """Return an annotated image at 1 µm/px that has no file."""
    return AnnotatedImage(Path(name), name, (1, 1), ground_truth)
