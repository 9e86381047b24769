"""Builders for the tests of cases and their review."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from unittest import mock

import numpy as np

from napari_polargc import Box, Session
from napari_polargc.annotations import Annotation
from napari_polargc.model_card import ModelCard
from napari_polargc.model_registry import Model, load_model
from napari_polargc.tasks import get_task
from tests.support import make_detection_grid, store_detections

CLASS_CATEGORIES = {"glandular": "glandular", "HSIL": "high-grade", "LSIL": "low-grade", "Candida": "organisms"}


def get_option(text):
    return get_task().resolve_name(text)


@cache
def make_model(**card_changes):
    """Return a model whose card has one class in each category. Its networks are never run."""
    card = ModelCard(name="test", classes=tuple(CLASS_CATEGORIES), class_categories=CLASS_CATEGORIES, **card_changes)
    return Model(load_model("hemosiderin").directory, card)


def store_categorized_detections(session, count=200):
    """Store a run in which row `i` is in the list of category `i % 4`, and row 0 also in the second one's."""
    detections, rows = make_detection_grid(count), np.arange(count)
    class_scores = np.zeros((count, len(CLASS_CATEGORIES)), np.float32)
    class_scores[rows, rows % 4] = detections.p_obj
    class_scores[0, 1] = 0.01
    p_polar = np.where(rows % 4, 0, detections.p_obj).astype(np.float32)
    session.use_model(make_model())
    store_detections(
        session, replace(detections, label=(rows % 4).astype(np.int16), class_scores=class_scores, p_polar=p_polar)
    )


def use_workspace(directory):
    return mock.patch.dict("os.environ", POLARGC_WORKSPACE=str(directory))


@contextmanager
def open_elsewhere(slide_path, **options):
    """Open a session in a second workspace, as on another computer."""
    with use_workspace(slide_path.parent / "second-workspace"), Session(slide_path, **options) as session:
        yield session


def send_case(source, destination, path):
    """Merge the case of the session `source` into `destination` through a shared copy at `path`."""
    path.unlink(missing_ok=True)
    source.case.file.write_shared_copy(path)
    return destination.merge_case(path)


def import_rows(session, *rows):
    """Import rows of `(box, label)` or `(box, label, reviewer)`."""
    return session.import_annotations([Annotation(Box(*box), "accepted", *texts) for box, *texts in rows])


def make_point(center):
    return Box(*center, *center)


def count_verdicts(session):
    return session.create_verdict_index().count_verdicts()
