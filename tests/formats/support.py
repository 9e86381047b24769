"""Builders that the format tests share."""

import csv
import json

from PIL import Image

from napari_polargc.formats.importing import import_label_file, read_labels
from tests.support import make_texture


def write_file(path, content):
    """Write `content`: bytes as they are, a string as UTF-8, anything else as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def write_image(path, width=200, height=100):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(make_texture(height, width)).save(path)
    return path


def parse_content(slide, path, content):
    """Return the `(box, label)` pairs and the skip counts of a label file with `content`."""
    labels = read_labels(write_file(path, content), slide)
    return [(annotation.box, annotation.display_label) for annotation in labels.annotations], dict(labels.skip_counts)


def import_content(session, path, content, **options):
    return import_label_file(session, write_file(path, content), **options)


def get_consensus_labels(session):
    return [(annotation.box, annotation.display_label) for annotation in session.get_consensus()]


def read_csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def make_ring(x0, y0, x1, y1):
    return [[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]]


def make_feature(geometry_type, coordinates, class_name=None, **properties):
    classification = {"classification": {"name": class_name}} if class_name else {}
    geometry = {"type": geometry_type, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": classification | properties}
