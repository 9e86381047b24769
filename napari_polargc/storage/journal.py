"""The append-only journal, and the annotations and sign-outs that result from replaying it."""

from __future__ import annotations

import json
import uuid
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from napari_polargc.annotations import Annotation, AnnotationChange
from napari_polargc.sign_out import SignOut
from napari_polargc.storage import serializers
from napari_polargc.storage.case_file import CaseFile
from napari_polargc.storage.database import translate_content_errors
from napari_polargc.storage.garbage_collection import suspend_garbage_collection
from napari_polargc.storage.records import Author, JournalEntry, drop_undone_merges

EPOCH = datetime.fromtimestamp(0, UTC).isoformat()


class Journal:
    """An entry is committed to the case file before it changes anything in memory.

    A step is an entry that can be undone. Each reviewer has their own undo and redo stacks.
    """

    def __init__(self, case_file: CaseFile) -> None:
        self._case_file = case_file
        self._replay()

    def set_annotations(self, annotations: Sequence[Annotation], author: Author) -> list[AnnotationChange]:
        """Add `annotations`, or replace those with the same ids, as one step."""
        return self._write_entry("set", list(map(serializers.serialize_annotation, annotations)), author)

    def remove_annotations(self, annotations: Sequence[Annotation], author: Author) -> list[AnnotationChange]:
        return self._write_entry("remove", [annotation.id for annotation in annotations], author)

    def add_sign_out(self, sign_out: SignOut, author: Author) -> SignOut:
        """Append `sign_out` and return it as stored. It cannot be undone, only amended."""
        self._write_entry("sign_out", serializers.serialize_sign_out(sign_out), author)
        return self.sign_outs[-1]

    def undo(self, author: Author) -> list[AnnotationChange]:
        """Revert the last step of `author`."""
        steps = self._undo_stacks[author.reviewer_id]
        return self._write_entry("undo", steps[-1], author) if steps else []

    def redo(self, author: Author) -> list[AnnotationChange]:
        steps = self._redo_stacks[author.reviewer_id]
        return self._write_entry("redo", steps[-1], author) if steps else []

    def merge_entries(self, entries: Sequence[JournalEntry], author: Author) -> list[AnnotationChange]:
        """Add those `entries` of another copy that are not in effect here, as one step of `author`."""
        if not (entries := [entry for entry in entries if entry.id not in self._entry_ids]):
            return []
        with translate_content_errors(self._case_file.path):
            latest_timestamp = max(self._latest_timestamp, *(entry.timestamp for entry in entries))
            merge_entry = _create_entry("merge", [entry.id for entry in entries], author, latest_timestamp)
        self._case_file.append_entries([*entries, merge_entry])
        return self._replay_and_compare()

    def _write_entry(self, action: str, content: object, author: Author) -> list[AnnotationChange]:
        entry = _create_entry(action, content, author, self._latest_timestamp)
        self._case_file.append_entries([entry])
        if action in ("undo", "redo") and content in self._merge_steps:
            return self._replay_and_compare()
        return self._apply_entry(entry)

    @suspend_garbage_collection()
    def _replay(self) -> None:
        self.annotations: dict[str, Annotation] = {}
        self.sign_outs: list[SignOut] = []
        self._entry_ids: set[str] = set()
        self._versions: dict[str, list[tuple[str, Annotation | None]]] = defaultdict(list)
        self._annotation_ids_by_step: dict[str, list[str]] = defaultdict(list)
        self._merge_steps: set[str] = set()
        self._undone_steps: set[str] = set()
        self._undo_stacks: dict[str, list[str]] = defaultdict(list)
        self._redo_stacks: dict[str, list[str]] = defaultdict(list)
        self._reviewer_ids_by_name: dict[str, list[str]] = defaultdict(list)
        self._latest_timestamp = EPOCH
        with translate_content_errors(self._case_file.path):
            for entry in drop_undone_merges(self._case_file.read_entries()):
                self._apply_entry(entry)

    def _replay_and_compare(self) -> list[AnnotationChange]:
        before = self.annotations
        self._replay()
        changes = (AnnotationChange(before.get(key), self.annotations.get(key)) for key in before | self.annotations)
        return [change for change in changes if change.before != change.after]

    def _apply_entry(self, entry: JournalEntry) -> list[AnnotationChange]:
        self._latest_timestamp = entry.timestamp
        self._entry_ids.add(entry.id)
        content, step = json.loads(entry.content), entry.id
        if entry.action == "sign_out":
            sign_out = serializers.deserialize_sign_out(content, entry)
            reviewer = self._get_unique_name(entry.reviewer, entry.reviewer_id)
            self.sign_outs.append(replace(sign_out, reviewer=reviewer, is_amendment=bool(self.sign_outs)))
            return []
        undo_stack, redo_stack = self._undo_stacks[entry.reviewer_id], self._redo_stacks[entry.reviewer_id]
        if entry.action in ("undo", "redo"):
            step = content
            source, target = (undo_stack, redo_stack) if entry.action == "undo" else (redo_stack, undo_stack)
            # Two copies of a case may each have undone the same step.
            if source and source[-1] == step:
                target.append(source.pop())
            elif step in source:
                source.remove(step)
                target.append(step)
            (self._undone_steps.add if entry.action == "undo" else self._undone_steps.discard)(step)
        else:
            if entry.action == "merge":
                self._merge_steps.add(step)
            else:
                for item in content:
                    version = self._read_annotation(item, entry) if entry.action == "set" else None
                    annotation_id = version.id if version else item
                    self._versions[annotation_id].append((step, version))
                    self._annotation_ids_by_step[step].append(annotation_id)
            undo_stack.append(step)
            redo_stack.clear()
        return [self._update_annotation(key) for key in dict.fromkeys(self._annotation_ids_by_step[step])]

    def _read_annotation(self, stored: dict[str, object], entry: JournalEntry) -> Annotation:
        annotation = serializers.deserialize_annotation(stored, entry)
        if annotation.is_imported:
            return annotation
        name = self._get_unique_name(annotation.reviewer, annotation.reviewer_id)
        return annotation if name == annotation.reviewer else replace(annotation, reviewer=name)

    def _get_unique_name(self, name: str, reviewer_id: str) -> str:
        """Return `name` for the first reviewer who used it, and `name (2)` for the second."""
        reviewer_ids = self._reviewer_ids_by_name[name]
        if reviewer_id not in reviewer_ids:
            reviewer_ids.append(reviewer_id)
        return f"{name} ({index + 1})" if (index := reviewer_ids.index(reviewer_id)) else name

    def _update_annotation(self, annotation_id: str) -> AnnotationChange:
        before = self.annotations.pop(annotation_id, None)
        versions = reversed(self._versions[annotation_id])
        after = next((version for step, version in versions if step not in self._undone_steps), None)
        if after:
            self.annotations[annotation_id] = after
        return AnnotationChange(before, after)


def _create_entry(action: str, content: object, author: Author, latest_timestamp: str) -> JournalEntry:
    # Replay is in timestamp order, so timestamps must increase even if the clock is set back.
    now = max(datetime.now(UTC), datetime.fromisoformat(latest_timestamp) + timedelta(microseconds=1))
    return JournalEntry(
        id=uuid.uuid4().hex,
        timestamp=now.isoformat(timespec="microseconds"),
        reviewer=author.reviewer,
        model=author.model,
        action=action,
        content=json.dumps(content, default=float),
        reviewer_id=author.reviewer_id,
    )
