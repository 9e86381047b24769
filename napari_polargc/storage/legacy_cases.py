"""Finding the case that version 0.1.0 stored under a slide's earlier fingerprint."""

from __future__ import annotations

import logging
from contextlib import nullcontext
from pathlib import Path

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Box
from napari_polargc.slides import Slide, open_slide
from napari_polargc.slides.fingerprint import LegacyIdentity
from napari_polargc.storage.case_file import CaseFile, get_case_path
from napari_polargc.storage.database import translate_errors
from napari_polargc.storage.journal import Journal
from napari_polargc.storage.merging import copy_missing_data

logger = logging.getLogger(__name__)

ADOPTED_SUFFIX = ".adopted"
SAMPLE_BOX_COUNT = 20
SAMPLE_SIZE_PX = (16, 16)
MIN_CONTENT_STD = 1.0
"""A crop whose pixel values vary less than this is blank."""


def adopt_legacy_case(case_file: CaseFile, slide: Slide) -> None:
    """Copy the case of the slide's earlier fingerprint, if there is one, into `case_file`.

    The earlier file is renamed, so that no other slide adopts it. For a read-only `case_file`, no file changes.
    """
    identity = slide.legacy_identity
    if not identity or not (legacy_path := get_case_path(identity.fingerprint)).is_file():
        return
    with CaseFile(legacy_path, writable=False) as legacy_file:
        if identity.is_ambiguous and not _belongs_to_slide(legacy_file, slide, identity):
            logger.debug("%s belongs to another slide than %s", legacy_path, slide.path)
            return
        with nullcontext() if case_file.writable else case_file.edit_in_memory():
            copy_missing_data(legacy_file, case_file, identity)
            case_file.set_metadata(fingerprint=slide.fingerprint)
    if case_file.writable:
        with translate_errors(legacy_path):
            legacy_path.replace(legacy_path.with_suffix(ADOPTED_SUFFIX))


def _belongs_to_slide(legacy_file: CaseFile, slide: Slide, identity: LegacyIdentity) -> bool:
    """Decide between the slides that share an earlier fingerprint: by the annotated pixels, else by the stored path."""
    annotations = Journal(legacy_file).annotations.values()
    boxes = [each.box for each in annotations if each.verdict != "region"][:SAMPLE_BOX_COUNT]
    if not boxes and (runs := legacy_file.read_runs()):
        boxes = [Box.from_values(box) for box in legacy_file.read_detections(runs[-1]).box_px[:SAMPLE_BOX_COUNT]]
    boxes = list(map(identity.transform_box, boxes))
    content_count = _count_boxes_with_content(slide, boxes)
    try:
        with open_slide(Path(legacy_file.get_metadata("slide_path") or "")) as stored_slide:
            # The stored path is that of the last slide that opened the case, which need not be the reviewed one.
            if stored_slide.fingerprint == slide.fingerprint:
                return content_count > 0 or not boxes
            return content_count > _count_boxes_with_content(stored_slide, boxes)
    except SlideError:
        return 2 * content_count > len(boxes)


def _count_boxes_with_content(slide: Slide, boxes: list[Box]) -> int:
    crops = (slide.read(box, SAMPLE_SIZE_PX, tolerate_errors=True) for box in boxes)
    return sum(bool(crop.std() >= MIN_CONTENT_STD) for crop in crops)
