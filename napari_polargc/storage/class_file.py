"""`classes.toml` in the workspace: a laboratory's own classes, and its names for existing ones."""

from __future__ import annotations

import re
import string
import tomllib
from dataclasses import replace
from pathlib import Path

import tomli_w
from pydantic import BaseModel, ConfigDict

from napari_polargc.cell_classes import CellClass, normalize_name
from napari_polargc.errors import LabelError, PolarError
from napari_polargc.model_card import format_validation_error
from napari_polargc.storage.serializers import deserialize_class, serialize_class
from napari_polargc.tasks import DEFAULT_TASK, Task, get_task
from napari_polargc.workspace import get_workspace_directory, write_atomically

CLASS_FILE_NAME = "classes.toml"
RESERVED_KEYS = "CDHKLMNOPRSVWX"
"""The dock's own shortcuts."""
COLOR_PATTERN = re.compile(r"#[0-9a-fA-F]{6}")
MAX_NAME_LENGTH = 60


class ClassTable(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    task: str = DEFAULT_TASK
    name: str
    category: str = ""
    key: str = ""
    color: str = ""
    abnormal: bool = False


class ClassDocument(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    classes: list[ClassTable] = []
    names: dict[str, dict[str, str]] = {}
    """For each task, the class or verdict that an imported name stands for."""


def get_class_file_path() -> Path:
    return get_workspace_directory() / CLASS_FILE_NAME


def load_task(name: str = DEFAULT_TASK) -> Task:
    """Return the task `name` with the laboratory's classes and names."""
    task, document = get_task(name), _read_document()
    try:
        for table in document.classes:
            if get_task(table.task).name == task.name:
                task = task.extend_with([_validate_class(task, deserialize_class(table.model_dump()))])
        mappings = [mapping for task_name, mapping in document.names.items() if get_task(task_name).name == task.name]
    except PolarError as error:
        raise LabelError(f"{get_class_file_path()}: {error}") from error
    return replace(task, name_mapping=tuple(pair for mapping in mappings for pair in mapping.items()))


def add_class(task_name: str, cell_class: CellClass) -> CellClass:
    """Validate and save `cell_class`, and return it as saved. Without a category, it becomes a category of its own."""
    task, document = load_task(task_name), _read_document()
    cell_class = _validate_class(task, cell_class)
    document.classes.append(ClassTable(**serialize_class(task.name, cell_class)))
    _write_document(document)
    return cell_class


def save_name_mapping(task_name: str, name: str, target: str) -> None:
    """Make later imports read `name` as the class or verdict `target`."""
    document = _read_document()
    document.names.setdefault(task_name, {})[name] = target
    _write_document(document)


def _validate_class(task: Task, cell_class: CellClass) -> CellClass:
    name, key, category = cell_class.name.strip(), cell_class.key.strip().upper(), cell_class.category.strip()
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise LabelError(f"A class name must have 1 to {MAX_NAME_LENGTH} printable characters, got {name[:80]!r}.")
    if existing := replace(task, name_mapping=()).resolve_name(name):
        raise LabelError(f"{name} already means {existing.text}. Choose another name.")
    used_keys = {option.key for option in task.get_all_verdict_options()}.union(RESERVED_KEYS)
    free_keys = [each for each in string.digits + string.ascii_uppercase if each not in used_keys]
    if key and key not in free_keys:
        raise LabelError(f"The key {key} of {name} is not free. Give none, or one of: {' '.join(free_keys)}.")
    if not COLOR_PATTERN.fullmatch(cell_class.color):
        raise LabelError(f"The color of {name} must have the form #rrggbb, got {cell_class.color!r}.")
    is_own_category = normalize_name(category or name) == normalize_name(name)
    if not is_own_category or normalize_name(name) in map(normalize_name, task.category_names):
        category = task.get_category(category or name).name
    else:
        category = name
    return replace(cell_class, name=name, key=key, category=category)


def _read_document() -> ClassDocument:
    path = get_class_file_path()
    try:
        return ClassDocument.model_validate(tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {})
    except (OSError, ValueError) as error:
        raise LabelError(f"{path}: not a valid class file ({format_validation_error(error)}). Correct it.") from error


def _write_document(document: ClassDocument) -> None:
    with write_atomically(get_class_file_path(), overwrite=True, error_type=LabelError) as staging_path:
        staging_path.write_text(tomli_w.dumps(document.model_dump(exclude_defaults=True)), encoding="utf-8")
