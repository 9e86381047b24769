"""The rows of a case file's tables."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from napari_polargc.model_card import ModelCard


class JournalEntry(NamedTuple):
    id: str
    timestamp: str
    """ISO 8601 in UTC, with microseconds, so that text order is time order."""
    reviewer: str
    model: str
    action: str
    """`set`, `remove`, `undo`, `redo`, `merge` or `sign_out`."""
    content: str
    """JSON, whose shape depends on `action`."""
    reviewer_id: str = ""


class Author(NamedTuple):
    """Who writes a journal entry, and the model whose run they see."""

    reviewer: str
    reviewer_id: str
    model: str = ""


class Run(NamedTuple):
    """One model's scan of the slide at one scale."""

    id: int
    model_hash: str
    mpp_xy: tuple[float, float]
    card: ModelCard


def drop_undone_merges(entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """Return `entries` without those that only undone merges added. A `merge` entry lists the ids that it added."""
    merges = {entry.id: json.loads(entry.content) for entry in entries if entry.action == "merge"}
    last_actions = {json.loads(entry.content): entry.action for entry in entries if entry.action in ("undo", "redo")}
    undone_ids: set[str] = set()
    active_ids: set[str] = set()
    for merge_id, entry_ids in merges.items():
        (undone_ids if last_actions.get(merge_id) == "undo" else active_ids).update(entry_ids)
    return [entry for entry in entries if entry.id in active_ids or entry.id not in undone_ids]


def select_shared_entries(entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """Return what a colleague receives. Merges stay local: undoing one must not remove anything from another copy."""
    merge_ids = {entry.id for entry in entries if entry.action == "merge"}
    return [
        entry
        for entry in drop_undone_merges(entries)
        if (json.loads(entry.content) if entry.action in ("undo", "redo") else entry.id) not in merge_ids
    ]
