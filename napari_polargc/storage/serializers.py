"""Conversion between value types and what a case file stores. The stored names never change."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.cell_classes import DEFAULT_CLASS_COLOR, CellClass
from napari_polargc.detections import TileState
from napari_polargc.geometry import Box
from napari_polargc.sign_out import SignOut
from napari_polargc.storage.records import JournalEntry
from napari_polargc.tasks import get_task

PROPOSAL_DTYPE = "<f4"
PROPOSAL_COLUMN_COUNT = 5


def serialize_annotation(annotation: Annotation) -> dict[str, Any]:
    """Return the JSON object of a `set` entry. Empty values are omitted; time, model and author are the entry's."""
    stored = {
        "id": annotation.id,
        "box": annotation.box,
        "verdict": annotation.verdict,
        "label": annotation.label,
        "reviewer": annotation.reviewer,
        "note": annotation.note,
        "origin": annotation.origin,
        "anchor": annotation.anchor,
        "task": annotation.task,
        "categories": annotation.categories,
        "point": annotation.is_point,
        "neighbor": annotation.has_neighbor,
        "overruled": annotation.overruled,
    }
    return {key: value for key, value in stored.items() if value}


def deserialize_annotation(stored: Mapping[str, Any], entry: JournalEntry) -> Annotation:
    reviewer = stored.get("reviewer", "")
    is_authors_own = reviewer == entry.reviewer or stored["origin"] == "imported"
    return Annotation(
        id=stored["id"],
        box=Box(*stored["box"]),
        verdict=stored["verdict"],
        label=stored.get("label", ""),
        reviewer=reviewer,
        note=stored.get("note", ""),
        origin=stored["origin"],
        anchor=Box(*stored["anchor"]) if "anchor" in stored else None,
        task=stored.get("task", ""),
        categories=tuple(stored.get("categories", ())),
        is_point=stored.get("point", False),
        has_neighbor=stored.get("neighbor", False),
        overruled=tuple(stored.get("overruled", ())),
        timestamp=entry.timestamp,
        model=entry.model,
        reviewer_id=entry.reviewer_id if is_authors_own else f"{entry.reviewer_id}/{reviewer}",
    )


def serialize_sign_out(sign_out: SignOut) -> dict[str, Any]:
    return {
        "task": sign_out.task,
        "interpretations": sign_out.interpretations,
        "adequacy": sign_out.adequacy,
        "organisms": sign_out.organisms,
        "endocervical_component": sign_out.endocervical_component,
        "comment": sign_out.comment,
        "score": sign_out.score,
        "verdict_digest": sign_out.verdict_digest,
    }


def deserialize_sign_out(stored: Mapping[str, Any], entry: JournalEntry) -> SignOut:
    return SignOut(
        task=stored["task"],
        interpretations=tuple(stored["interpretations"]),
        adequacy=stored["adequacy"],
        organisms=tuple(stored["organisms"]),
        endocervical_component=stored["endocervical_component"],
        comment=stored["comment"],
        score=stored["score"],
        verdict_digest=stored["verdict_digest"],
        reviewer=entry.reviewer,
        timestamp=entry.timestamp,
    )


def redact_entry(entry: JournalEntry, redact_text: Callable[[str], str]) -> JournalEntry:
    """Return `entry` with `redact_text` applied to its reviewers, model, notes, comment and non-standard labels."""
    content = json.loads(entry.content)
    for stored in {"set": content, "sign_out": [content]}.get(entry.action, ()):
        stored |= {key: redact_text(stored[key]) for key in stored.keys() & {"reviewer", "note", "comment"}}
        if stored.get("verdict") == "accepted" and not get_task(stored["task"]).find_class(stored["label"]):
            stored["label"] = redact_text(stored["label"])
    return entry._replace(
        reviewer=redact_text(entry.reviewer), model=redact_text(entry.model), content=json.dumps(content)
    )


def serialize_class(task_name: str, cell_class: CellClass) -> dict[str, Any]:
    """Return a laboratory's class as the class file and a case's metadata store it."""
    return {
        "task": task_name,
        "name": cell_class.name,
        "category": cell_class.category,
        "key": cell_class.key,
        "color": cell_class.color,
        "abnormal": cell_class.is_abnormal,
    }


def deserialize_class(stored: Mapping[str, Any]) -> CellClass:
    return CellClass(
        stored["name"],
        stored["category"],
        stored["key"],
        stored["color"] or DEFAULT_CLASS_COLOR,
        is_abnormal=stored["abnormal"],
    )


def serialize_tile_state(state: TileState) -> tuple[bytes, int, bool, str]:
    """Return the columns `candidates`, `looked`, `damaged` and `counts`."""
    proposals = state.proposals.astype(PROPOSAL_DTYPE).tobytes()
    return proposals, state.refined_count, state.is_corrupt, json.dumps(dict(state.counts), default=float)


def deserialize_tile_state(proposals: bytes, refined_count: int, is_corrupt: int, counts: str) -> TileState:
    return TileState(
        proposals=np.frombuffer(proposals, PROPOSAL_DTYPE).reshape(-1, PROPOSAL_COLUMN_COUNT),
        refined_count=refined_count,
        is_corrupt=bool(is_corrupt),
        counts=json.loads(counts),
    )
