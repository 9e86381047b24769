"""Comparing the old and the new model on held-out slides, cell by cell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.stats import rankdata

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.detections import Detections
from napari_polargc.evaluation.predictions import ImagePredictions, get_evaluation_mask
from napari_polargc.geometry import Array, Box, as_boxes, compute_iou, find_intersections
from napari_polargc.model_card import ModelCard
from napari_polargc.tasks import Task
from napari_polargc.training.paired_bootstrap import PairedScores, compare_scores
from napari_polargc.training.results import Comparison, RankChange

MIN_IOU = 0.25
RANK_CHANGE_COUNT = 8
THUMBNAIL_PX, THUMBNAIL_MARGIN = 96, 1.2
NO_MATCH = -1


@dataclass(frozen=True)
class JudgedList:
    """The cells of one slide that are known to be in or not in one category, and both models' results on them."""

    image: AnnotatedImage
    category: str
    cells: list[Annotation]
    scores: PairedScores


def compare_predictions(
    task: Task, cards: Sequence[ModelCard], old: Sequence[ImagePredictions], new: Sequence[ImagePredictions]
) -> Comparison:
    """Compare the `old` and `new` predictions of the models with `cards`, in that order, on the same images."""
    lists = [
        _score_judged_cells(task, category, cards, pair)
        for category in cards[1].category_names
        for pair in zip(old, new, strict=True)
    ]
    scores_by_category = {
        category: PairedScores.concatenate([each.scores for each in lists if each.category == category])
        for category in cards[1].category_names
    }
    # A list without positives would only add the cells of the other lists to the counts.
    scores_by_category = {
        name: s for name, s in scores_by_category.items() if s.is_positive.any()
    } or scores_by_category
    images = [prediction.image for prediction in old]
    trained = [image.name for image in images if image.fingerprint in cards[0].training_fingerprints]
    comparison, old_categories = compare_scores(scores_by_category, is_graded=task.is_graded), cards[0].category_names
    # A cell has no old rank in a new list.
    ranked_categories = () if task.is_graded else scores_by_category.keys() & old_categories
    return replace(
        comparison,
        differences={
            name: replace(difference, is_new_list=name not in old_categories)
            for name, difference in comparison.differences.items()
        },
        slide_names=tuple(dict.fromkeys(image.name for image in images)),
        trained_slide_names=tuple(dict.fromkeys(trained)),
        rank_changes=_find_rank_changes(task, [each for each in lists if each.category in ranked_categories]),
    )


def _score_judged_cells(
    task: Task, category: str, cards: Sequence[ModelCard], predictions: Sequence[ImagePredictions]
) -> JudgedList:
    """A detection of either model on the background of a fully reviewed region is one more rejected cell."""
    image = predictions[0].image.select_category(task, category)
    cells = image.filter_by_verdict("accepted", "rejected")
    listed = [_get_list(card, each.detections, category) for card, each in zip(cards, predictions, strict=True)]
    background = replace(
        image,
        ground_truth=[
            cell if cell.verdict == "region" else replace(cell, verdict="unsure") for cell in image.ground_truth
        ],
    )
    for detections in listed:
        boxes = detections.box_px[get_evaluation_mask(detections.box_px, background)]
        known = Detections.from_columns([cell.box for cell in cells], p_obj=0)
        is_new = _match_boxes(boxes, known) == NO_MATCH
        cells += [Annotation(Box(*box), "rejected", categories=(category,)) for box in boxes[is_new].tolist()]
    is_positive = np.array([cell.verdict == "accepted" for cell in cells], bool)
    values = []
    for card, detections in zip(cards, listed, strict=True):
        rows = _match_boxes(as_boxes([cell.box for cell in cells]), detections)
        if task.is_graded:
            labels = np.array([*(card.classes[label] for label in detections.label), ""])[rows]
            values.append(1.0 * (labels == [cell.label if cell.verdict == "accepted" else "" for cell in cells]))
        else:
            values.append(np.append(detections.score(), 0)[rows])
    return JudgedList(image, category, cells, PairedScores(is_positive, *values))


def _get_list(card: ModelCard, detections: Detections, category: str) -> Detections:
    if category not in card.category_names:
        return detections[:0]
    projected = card.project_to_category(detections, category)
    return projected[card.get_list_mask(projected)]


def _match_boxes(boxes: Array, detections: Detections) -> Array:
    """Return, for each of `boxes`, the row of the highest-scoring detection on it, or `NO_MATCH`."""
    rows, detection_rows = find_intersections(boxes, detections.box_px)
    is_match = compute_iou(boxes[rows], detections.box_px[detection_rows]) >= MIN_IOU
    rows, detection_rows = rows[is_match], detection_rows[is_match]
    order = np.argsort(-detections.score()[detection_rows], kind="stable")
    matched_rows, first_indices = np.unique(rows[order], return_index=True)
    matches = np.full(len(boxes), NO_MATCH)
    matches[matched_rows] = detection_rows[order][first_indices]
    return matches


def _find_rank_changes(task: Task, lists: Sequence[JudgedList]) -> tuple[RankChange, ...]:
    """Return the cells whose rank changed by the largest factor. Cells that a model does not list rank last."""
    changes = []
    for judged in lists:
        old_ranks, new_ranks = (rankdata(-scores, "max") for scores in (judged.scores.old, judged.scores.new))
        factors = np.abs(np.log(new_ranks / old_ranks))
        for row in np.argsort(-factors, kind="stable")[: min(RANK_CHANGE_COUNT, np.count_nonzero(factors))]:
            cell, ranks = judged.cells[row], (int(old_ranks[row]), int(new_ranks[row]))
            is_improvement = bool(judged.scores.is_positive[row] == (ranks[1] < ranks[0]))
            verdict = cell.label or task.get_category(judged.category).rejection_text
            change = RankChange(judged.image.path, cell.box, judged.category, verdict, *ranks, is_improvement)
            changes.append((factors[row], judged.image, change))
    changes.sort(key=lambda item: -item[0])
    return tuple(_add_thumbnail(task, image, change) for _, image, change in changes[:RANK_CHANGE_COUNT])


def _add_thumbnail(task: Task, image: AnnotatedImage, change: RankChange) -> RankChange:
    with image.open_slide() as slide:
        side_um = max(task.thumbnail_side_um, THUMBNAIL_MARGIN * slide.get_long_side_um(change.box))
        window = slide.get_square_box(change.box.center, side_um)
        return replace(change, thumbnail=slide.read(window, (THUMBNAIL_PX, THUMBNAIL_PX), tolerate_errors=True))
