"""What an installation from a wheel needs, checked without building one."""

import ast
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT_DIRECTORY = Path(__file__).parents[1]
PACKAGE_DIRECTORY = ROOT_DIRECTORY / "napari_polargc"
PYPROJECT = tomllib.loads((ROOT_DIRECTORY / "pyproject.toml").read_text(encoding="utf-8"))


def get_package_name(directory):
    return ".".join(directory.relative_to(ROOT_DIRECTORY).parts)


def test_every_package_is_listed():
    package_names = {get_package_name(path.parent) for path in PACKAGE_DIRECTORY.rglob("*.py")}
    assert set(PYPROJECT["tool"]["setuptools"]["packages"]) == package_names | {"napari_polargc.models"}


def test_every_data_file_is_listed():
    listed_paths = {
        path
        for package_name, patterns in PYPROJECT["tool"]["setuptools"]["package-data"].items()
        for pattern in patterns
        for path in ROOT_DIRECTORY.joinpath(*package_name.split(".")).glob(pattern)
    }
    paths = {path for path in PACKAGE_DIRECTORY.rglob("[!.]*") if path.is_file() and "__pycache__" not in path.parts}
    assert {path for path in paths - listed_paths if path.suffix != ".py"} == set()


def test_every_imported_library_is_declared():
    module_names = set()
    for path in PACKAGE_DIRECTORY.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                module_names.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                module_names.add(node.module.partition(".")[0])
    extras = PYPROJECT["project"]["optional-dependencies"]
    requirements = [
        *PYPROJECT["project"]["dependencies"],
        *(item for name in extras if name != "test" for item in extras[name]),
    ]
    declared_names = {canonicalize_name(Requirement(requirement).name) for requirement in requirements}
    distributions = packages_distributions()
    undeclared_modules = {
        name
        for name in module_names - sys.stdlib_module_names - {"napari_polargc"}
        if declared_names.isdisjoint(map(canonicalize_name, distributions.get(name, [name])))
    }
    assert undeclared_modules == set()


def test_benchmarks_import():
    module_names = ", ".join(path.stem for path in (ROOT_DIRECTORY / "benchmarks").glob("*.py"))
    subprocess.run([sys.executable, "-c", f"import {module_names}"], cwd=ROOT_DIRECTORY / "benchmarks", check=True)
