"""Models and slides for the tests of inference."""

import tarfile
from pathlib import Path

from napari_polargc.geometry import compute_iou

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "fixtures" / "models"


def extract_model_fixture(card_format, output_directory):
    """Extract the tiny model of `card_format`, 1 or 2, and return its directory."""
    with tarfile.open(FIXTURE_DIRECTORY / f"format-{card_format}.tar.xz") as archive:
        archive.extractall(output_directory, filter="data")
    return output_directory / f"format-{card_format}"


def compute_best_iou(boxes, other_boxes):
    return compute_iou(boxes[:, None], other_boxes).max(1)
