"""Random sequences of actions on two computers with the same reviewer name, against a reference model."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from napari_polargc import Box, Session
from napari_polargc.geometry import get_centers, get_sizes, make_boxes
from tests.review.support import get_option, import_rows, make_model, make_point, use_workspace
from tests.support import make_detection_grid, store_detections

CELL_COUNT = 4
ACTION_COUNT = 60
DETECTIONS = make_detection_grid(CELL_COUNT, step_px=120)
BOXES = [Box.from_values(box) for box in DETECTIONS.box_px]
CLASS_CATEGORIES = {"nGEC": "glandular", "AGC": "glandular", "HSIL": "high-grade"}
REJECTIONS = {"not glandular": frozenset(["glandular"]), "not high-grade": frozenset(["high-grade"])}


@dataclass(frozen=True)
class Work:
    """One reviewer's verdicts and imports by cell index. A rejection is a set of categories."""

    verdicts: dict = field(default_factory=dict)
    imports: dict = field(default_factory=dict)


def compute_expected_verdict(verdicts, imports):
    if not verdicts:
        return imports[0] if imports else None
    labels = {verdict for verdict in verdicts if isinstance(verdict, str)}
    rejected = frozenset().union(*(verdict for verdict in verdicts if not isinstance(verdict, str)))
    if not labels:
        return rejected
    label = labels.pop()
    is_contradicted = rejected and (label == "unsure" or CLASS_CATEGORIES[label] in rejected)
    return "disputed" if labels or is_contradicted else label


def describe_annotation(annotation):
    return frozenset(annotation.categories) if annotation.verdict == "rejected" else annotation.display_label


class Computer:
    """A session, and the reference model of its case: its own work and a snapshot of the colleague's."""

    def __init__(self, slide_path, workspace_directory, rng):
        self.slide_path, self.workspace_directory, self.rng = slide_path, workspace_directory, rng
        self.own, self.received, self.received_revision, self.revision = Work(), Work(), 0, 0
        self.undo_stack, self.redo_stack, self.session = [], [], None
        self.reopen()
        self.rescreen()

    def reopen(self):
        with use_workspace(self.workspace_directory):
            if self.session:
                self.session.close()
            self.session = Session(self.slide_path)

    def rescreen(self):
        """Display one of three models, whose boxes differ in size and position."""
        index = self.rng.randrange(3)
        self.session.use_model(make_model(max_cell_um=300 + index))
        if not self.session.results:
            centers, sizes = get_centers(DETECTIONS.box_px) + 3 * index, get_sizes(DETECTIONS.box_px) * (1 - index / 7)
            store_detections(self.session, DETECTIONS.with_boxes(make_boxes(centers, sizes)))
        self.session.prepare_scan()

    def judge(self):
        indices = self.rng.sample(range(CELL_COUNT), self.rng.randint(1, 2))
        text = self.rng.choice([*CLASS_CATEGORIES, *REJECTIONS, "unsure"])
        self.session.judge_cells([self.session.cells[index] for index in indices], get_option(text))
        verdicts = dict(self.own.verdicts)
        for index in indices:
            previous = verdicts.get(index) if isinstance(verdicts.get(index), frozenset) else frozenset()
            verdicts[index] = previous | REJECTIONS[text] if text in REJECTIONS else text
        self.record_step(own=replace(self.own, verdicts=verdicts))

    def import_label(self):
        index, text = self.rng.randrange(CELL_COUNT), self.rng.choice([*CLASS_CATEGORIES, *REJECTIONS])
        box = self.rng.choice([BOXES[index].expand_by(8), make_point(BOXES[index].center)])
        value = REJECTIONS.get(text, text)
        if import_rows(self.session, (box, text)).changed_count:
            self.record_step(own=replace(self.own, imports=self.own.imports | {index: value}))
        else:
            assert value in (
                self.own.imports.get(index),
                self.own.verdicts.get(index),
                self.received.verdicts.get(index),
            )

    def merge(self, colleague):
        (path := self.slide_path.with_name("shared.polargc")).unlink(missing_ok=True)
        colleague.session.case.file.write_shared_copy(path)
        self.session.merge_case(path)
        if colleague.revision != self.received_revision:
            self.record_step(received=colleague.own, received_revision=colleague.revision)

    def undo(self):
        self.session.undo()
        self.move_step(self.undo_stack, self.redo_stack)

    def redo(self):
        self.session.redo()
        self.move_step(self.redo_stack, self.undo_stack)

    def record_step(self, **values):
        self.redo_stack = [values]
        self.move_step(self.redo_stack, self.undo_stack)

    def move_step(self, source, target):
        if source:
            values = source.pop()
            target.append({name: getattr(self, name) for name in values})
            vars(self).update(values)
            self.revision += "own" in values

    def check(self):
        works, session = (self.own, self.received), self.session
        expected = [
            compute_expected_verdict(
                [work.verdicts[index] for work in works if index in work.verdicts],
                [work.imports[index] for work in works if index in work.imports],
            )
            for index in range(CELL_COUNT)
        ]
        verdict_index = session.create_verdict_index()
        displayed = [
            verdict_index.get_displayed_annotation(session.cells[row].annotations) for row in range(CELL_COUNT)
        ]
        assert [annotation and describe_annotation(annotation) for annotation in displayed] == expected
        assert verdict_index.get_cell_ids().tolist() == list(range(CELL_COUNT))
        expected = [verdict for verdict in expected if verdict]
        assert Counter(map(describe_annotation, session.case.get_consensus())) == Counter(expected)
        assert verdict_index.count_verdicts() == Counter(
            each if isinstance(each, str) else "rejected" for each in expected
        )


@pytest.mark.parametrize("seed", range(8))
def test_sessions_follow_the_reference_model(slide_path, tmp_path, seed):
    rng = random.Random(seed)
    first, second = (Computer(slide_path, tmp_path / name, rng) for name in ("first", "second"))
    actions = [first.import_label] * 3 + [lambda: first.merge(second), lambda: second.merge(first)] * 2
    for computer in (first, second):
        actions += [computer.judge, computer.undo] * 2 + [computer.redo, computer.rescreen, computer.reopen]
    for _ in range(ACTION_COUNT):
        rng.choice(actions)()
        first.check()
        second.check()
    first.session.close()
    second.session.close()
