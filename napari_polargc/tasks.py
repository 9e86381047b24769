"""The tasks, as data: screening cervical slides, and grading hemosiderophages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from napari_polargc.annotations import REGION_LABEL, Annotation
from napari_polargc.cell_classes import Category, CellClass, VerdictOption, normalize_name
from napari_polargc.errors import PolarError

__all__ = ["Category", "CellClass", "Task", "VerdictOption", "get_task"]

PRECISION_RANKS = (5, 10, 20)
GRADES = ("0", "1", "2", "3", "4")
GRADE_COLORS = ("#cc79a7", "#009e73", "#e69f00", "#d55e00", "#7b2cbf")
UNCLASSIFIED_LABEL = "unclassified"
DETECTION_COLOR = "#e69f00"
REJECTED_COLOR = "#6b7280"
UNSURE_COLOR = "#b8860b"
UNKNOWN_COLOR = "#9467bd"
REGION_COLOR = "#0072b2"
DISPUTED_OPTION = VerdictOption("", "disputed", "disputed", "", "≠", "#c2185b")
UNREVIEWED_OPTION = VerdictOption("", "unreviewed", "unreviewed", "", "", UNKNOWN_COLOR)
REGION_OPTION = VerdictOption("", REGION_LABEL, "region", REGION_LABEL, "", REGION_COLOR)


@dataclass(frozen=True)
class Task:
    """A key has the same meaning in every category of a task."""

    name: str
    categories: tuple[Category, ...]
    """The first is the default."""
    classes: tuple[CellClass, ...]
    rejection_key: str
    unsure_key: str
    sort_orders: tuple[str, ...]
    """Names of the gallery's sort orders; the first is the default."""
    thumbnail_side_um: float
    min_overlay_score: float
    """The score from which a detection outside the gallery is drawn on the slide."""
    no_finding_key: str = ""
    """Rejects a cell for every category."""
    is_graded: bool = False
    """Whether the classes `GRADES` are steps on one scale."""
    name_mapping: tuple[tuple[str, str], ...] = ()
    """A laboratory's own names for classes and verdicts, each with its target."""

    @property
    def category_names(self) -> tuple[str, ...]:
        return tuple(category.name for category in self.categories)

    @property
    def default_category(self) -> str:
        return self.categories[0].name

    def get_category(self, name: str) -> Category:
        for category in self.categories:
            if normalize_name(category.name) == normalize_name(name):
                return category
        raise PolarError(f"{name}: no such category of {self.name}. Use one of: {', '.join(self.category_names)}.")

    def get_classes(self, category: str) -> tuple[CellClass, ...]:
        return tuple(cell_class for cell_class in self.classes if cell_class.category == category)

    def find_class(self, name: str) -> CellClass | None:
        """Return the class that has `name` as its name or an alias, in any letter case."""
        return self._classes_by_name.get(normalize_name(name))

    def get_class_category(self, label: str) -> str | None:
        """Return the category of the class `label`, or `None` for an unknown name."""
        cell_class = self.find_class(label)
        return cell_class.category if cell_class else None

    def resolve_name(self, text: str) -> VerdictOption | None:
        """Return the class or the verdict that `text` names, or `None` for an unknown name."""
        return self._options_by_name.get(normalize_name(text))

    def resolve_annotation(self, annotation: Annotation) -> Annotation:
        """Return `annotation` for this task, with its label matched to a class or a verdict and its categories set."""
        verdict, label, categories = annotation.verdict, annotation.label, annotation.categories
        if verdict == "accepted" and (option := self.resolve_name(label or self.default_category)):
            verdict, label, categories = option.verdict, option.label, categories or option.categories
        elif verdict == "rejected" and (option := self.resolve_name(label)):
            categories = categories or option.categories
        return replace(
            annotation,
            task=self.name,
            verdict="unsure" if verdict == "disputed" else verdict,
            label={"accepted": label or UNCLASSIFIED_LABEL, "region": REGION_LABEL}.get(verdict, ""),
            categories=tuple(categories or (self.default_category,)) if verdict in ("rejected", "region") else (),
        )

    def get_target(self, annotation: Annotation, category: str) -> bool | None:
        """Return whether `annotation` is a positive or a negative of `category`; `None` if it says neither."""
        if annotation.verdict == "accepted":
            class_category = self.get_class_category(annotation.label)
            return None if class_category is None else class_category == category
        is_negative = annotation.verdict in ("rejected", "region")
        return False if is_negative and category in (annotation.categories or (self.default_category,)) else None

    def get_verdict_options(self, category: str | None = None) -> tuple[VerdictOption, ...]:
        """Return the buttons of one category's list. The class that stands for the whole category has none."""
        category = category or self.default_category
        classes = self.get_classes(category)
        classes = tuple(each for each in classes if each.key or each.name != category) or classes
        return (*map(VerdictOption.from_class, classes), *self._get_non_class_options(category))

    def get_all_verdict_options(self, category: str | None = None) -> tuple[VerdictOption, ...]:
        """Return every verdict that can be given in one category's list."""
        options = self._get_non_class_options(category or self.default_category)
        return (*map(VerdictOption.from_class, self.classes), *options)

    def get_verdict_option(self, annotation: Annotation) -> VerdictOption:
        """Return how to display `annotation`."""
        if annotation.verdict == "rejected":
            return self._get_rejection_option(annotation.categories or (self.default_category,))
        if annotation.verdict != "accepted":
            return self._options_by_name[annotation.verdict]
        if cell_class := self.find_class(annotation.label):
            return VerdictOption.from_class(cell_class)
        return VerdictOption("", annotation.label, "accepted", annotation.label, "◆", UNKNOWN_COLOR)

    def get_detection_color(self, class_index: int) -> str:
        return GRADE_COLORS[class_index] if self.is_graded else DETECTION_COLOR

    def extend_with(self, classes: Iterable[CellClass]) -> Task:
        """Return a copy with those `classes` whose names are new. A key that is taken is dropped."""
        task = self
        for cell_class in classes:
            if task.find_class(cell_class.name):
                continue
            name, categories = cell_class.category, task.categories
            if name not in task.category_names:
                categories += (Category(name, name, f"not {name}"),)
            key = (
                "" if any(option.key == cell_class.key for option in task.get_all_verdict_options()) else cell_class.key
            )
            task = replace(task, categories=categories, classes=(*task.classes, replace(cell_class, key=key)))
        return task

    def _get_non_class_options(self, category: str) -> tuple[VerdictOption, ...]:
        unsure = VerdictOption(self.unsure_key, "unsure", "unsure", "", "?", UNSURE_COLOR)
        no_finding = (self._get_rejection_option(self.category_names),) if self.no_finding_key else ()
        return (self._get_rejection_option((category,)), unsure, *no_finding)

    def _get_rejection_option(self, categories: Sequence[str]) -> VerdictOption:
        if self.no_finding_key and set(categories).issuperset(self.category_names):
            key, text = self.no_finding_key, "no finding"
        else:
            texts = {category.name: category.rejection_text for category in self.categories}
            key, text = self.rejection_key, ", ".join(texts.get(name, f"not {name}") for name in categories)
        return VerdictOption(key, text, "rejected", "", "✕", REJECTED_COLOR, tuple(categories))

    @cached_property
    def _classes_by_name(self) -> dict[str, CellClass]:
        return {
            normalize_name(name): cell_class
            for cell_class in self.classes
            for name in (cell_class.name, *cell_class.aliases)
        }

    @cached_property
    def _options_by_name(self) -> dict[str, VerdictOption]:
        options = {"rejected": self._get_rejection_option((self.default_category,)), "region": REGION_OPTION}
        verdict_options = [option for name in self.category_names for option in self._get_non_class_options(name)]
        for option in (*verdict_options, DISPUTED_OPTION, UNREVIEWED_OPTION, REGION_OPTION):
            # A trailing asterisk makes QuPath ignore a class, so our exports add one.
            options |= dict.fromkeys([normalize_name(option.text), normalize_name(f"{option.text}*")], option)
        options |= {name: VerdictOption.from_class(each) for name, each in self._classes_by_name.items()}
        targets = {normalize_name(name): options.get(normalize_name(target)) for name, target in self.name_mapping}
        return {name: option for name, option in targets.items() if option} | options


CERVICAL_TASK = Task(
    "cervical",
    categories=(
        Category("glandular", "Glandular", "not glandular", uses_polarity=True, severity=1),
        Category("high-grade", "High-grade", "not high-grade", severity=3),
        Category("low-grade", "Low-grade", "not low-grade", severity=2),
        Category("organisms", "Organisms", "no organism"),
    ),
    classes=(
        CellClass("nGEC", "glandular", "1", "#009e73", "✓", ("normal glandular", "normal glandular cell")),
        CellClass("AGC", "glandular", "2", "#d55e00", "▲", ("atypical glandular", "atypical glandular cell"), True),
        CellClass("glandular", "glandular", "", "#2a9d8f", "✓", ("glandular cell", "GEC")),
        CellClass("ASC-H", "high-grade", "7", "#cc79a7", "◇", (), True),
        CellClass("HSIL", "high-grade", "8", "#d62728", "■", (), True),
        CellClass("SCC", "high-grade", "9", "#7b2cbf", "★", ("squamous cell carcinoma",), True),
        CellClass("ASC-US", "low-grade", "5", "#3a9bd5", "△", (), True),
        CellClass("LSIL", "low-grade", "6", "#0072b2", "□", (), True),
        CellClass("Candida", "organisms", "Y", "#8c6d31", "●", ("yeast",)),
        CellClass("Trichomonas", "organisms", "T", "#637939", "◐", ("Trichomonas vaginalis",)),
        CellClass("Actinomyces", "organisms", "A", "#8c564b", "◑"),
        CellClass("herpes", "organisms", "E", "#a55194", "◎", ("HSV", "herps")),
        CellClass("shift in flora", "organisms", "F", "#5254a3", "◒", ("flora", "bacterial vaginosis")),
    ),
    rejection_key="3",
    unsure_key="4",
    no_finding_key="0",
    sort_orders=("likeliest first",),
    thumbnail_side_um=100,
    min_overlay_score=0.15,
)
HEMOSIDERIN_TASK = Task(
    "hemosiderin",
    categories=(Category("hemosiderophages", "Hemosiderophages", "no macrophage"),),
    classes=tuple(
        CellClass(
            grade, "hemosiderophages", grade, color, symbol, (f"grade {grade}", f"{grade}.0"), title=f"grade {grade}"
        )
        for grade, color, symbol in zip(GRADES, GRADE_COLORS, "○◔◑◕●", strict=True)
    ),
    rejection_key="5",
    unsure_key="6",
    sort_orders=("highest grade", "lowest grade", "most doubtful", "300 cells"),
    thumbnail_side_um=60,
    min_overlay_score=0,
    is_graded=True,
)
TASKS = {task.name: task for task in (CERVICAL_TASK, HEMOSIDERIN_TASK)}
DEFAULT_TASK = CERVICAL_TASK.name
STORED_TASK_NAMES = {"glandular": CERVICAL_TASK.name}
"""The task of each name that only the model cards of formats 1 and 2 use."""


def get_task(name: str = DEFAULT_TASK) -> Task:
    """Return a task with its built-in classes. `storage.class_file.load_task` adds the laboratory's."""
    if not (task := TASKS.get(STORED_TASK_NAMES.get(name, name))):
        raise PolarError(f"{name}: no such task. Use one of: {', '.join(TASKS)}.")
    return task


def infer_task(labels: Iterable[str]) -> Task | None:
    """Return the task that has a class for the most of `labels`, or `None` if no task has any."""
    unique_labels = set(labels)
    counts = {name: sum(bool(task.find_class(label)) for label in unique_labels) for name, task in TASKS.items()}
    name = max(counts, key=counts.__getitem__)
    return TASKS[name] if counts[name] else None


def compute_hemosiderin_score(grade_counts: Sequence[int]) -> int:
    """Return 100 × the mean grade, truncated: 0 to 400. `grade_counts` has the cell count of each grade."""
    return 100 * sum(grade * count for grade, count in enumerate(grade_counts)) // sum(grade_counts)
