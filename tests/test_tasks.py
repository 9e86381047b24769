import pytest

from napari_polargc import Box
from napari_polargc.annotations import Annotation
from napari_polargc.consensus import compute_consensus
from napari_polargc.tasks import TASKS, get_task

CERVICAL = get_task("cervical")


def make_annotation(text, reviewer="first", **fields):
    return CERVICAL.resolve_annotation(Annotation(Box(0, 0, 9, 9), "accepted", text, reviewer, **fields))


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_keys_are_unique_within_a_task(task):
    keys = [option.key for option in task.get_all_verdict_options() if option.key]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("task_name", "text", "expected"),
    [
        ("cervical", " agc ", ("accepted", "AGC", ())),
        ("cervical", "asc_us", ("accepted", "ASC-US", ())),
        ("cervical", "Not Glandular", ("rejected", "", ("glandular",))),
        ("cervical", "not high grade", ("rejected", "", ("high-grade",))),
        ("cervical", "no finding", ("rejected", "", CERVICAL.category_names)),
        ("cervical", "unsure*", ("unsure", "", ())),
        ("cervical", "Ignore*", None),
        ("cervical", "Negative", None),
        ("hemosiderin", "Grade 2", ("accepted", "2", ())),
        ("hemosiderin", "-1", None),
        ("hemosiderin", "no macrophage", ("rejected", "", ("hemosiderophages",))),
    ],
)
def test_names_resolve_to_classes_and_verdicts(task_name, text, expected):
    option = get_task(task_name).resolve_name(text)
    assert (option and (option.verdict, option.label, option.categories)) == expected


@pytest.mark.parametrize(
    ("text", "expected_targets"),
    [
        ("AGC", (True, False)),
        ("HSIL", (False, True)),
        ("not glandular", (False, None)),
        ("fully reviewed", (False, None)),
        ("no finding", (False, False)),
        ("unsure", (None, None)),
        ("Tumor", (None, None)),
    ],
)
def test_annotation_is_a_target_only_of_the_categories_that_it_applies_to(text, expected_targets):
    targets = tuple(CERVICAL.get_target(make_annotation(text), name) for name in ("glandular", "high-grade"))
    assert targets == expected_targets


@pytest.mark.parametrize(
    ("first_text", "second_text", "expected_text"),
    [
        ("AGC", "AGC", "AGC"),
        ("AGC", "nGEC", "disputed"),
        ("AGC", "unsure", "disputed"),
        ("AGC", "not glandular", "disputed"),
        ("HSIL", "not glandular", "HSIL"),
        ("HSIL", "no finding", "disputed"),
        ("not glandular", "not high-grade", "not glandular, not high-grade"),
        ("AGC", "unreviewed", "AGC"),
    ],
)
def test_consensus_of_two_reviewers(first_text, second_text, expected_text):
    consensus = compute_consensus([make_annotation(first_text), make_annotation(second_text, "second")], CERVICAL)
    assert CERVICAL.get_verdict_option(consensus).text == expected_text
