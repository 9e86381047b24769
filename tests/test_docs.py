import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT_DIRECTORY = Path(__file__).parents[1]
DOCS_DIRECTORY = ROOT_DIRECTORY / "docs"


def read_first_example(page_name):
    return re.findall(r"```python\n(.*?)```", (DOCS_DIRECTORY / page_name).read_text(encoding="utf-8"), re.DOTALL)[0]


def test_api_example_screens_reports_and_exports(tmp_path):
    output = subprocess.check_output(
        [sys.executable, "-c", read_first_example("interfaces.md")], cwd=tmp_path, text=True
    )
    assert "'coverage': 1.0" in output
    assert "AGC" in (tmp_path / "labels.csv").read_text(encoding="utf-8")
    assert "AGC" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_polarnet_example_gives_gradients_and_valid_columns():
    namespace = {}
    exec(read_first_example("methods.md"), namespace)
    namespace["loss"].backward()
    assert any(parameter.grad is not None and parameter.grad.any() for parameter in namespace["polar"].parameters())
    assert namespace["features"].shape == (1, 64, 32, 32)
    for name, upper_bound in (("p_polar", 1), ("angle_deg", 360)):
        values = namespace["columns"][name]
        assert np.array_equal((values > 0) & (values < upper_bound), [True, True])


def get_heading_anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [ROOT_DIRECTORY / "README.md", *sorted(DOCS_DIRECTORY.glob("*.md"))], ids=lambda p: p.name
)
def test_relative_links_resolve(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target_path = page.parent / target if target else page
        assert target_path.exists()
        assert not anchor or anchor in get_heading_anchors(target_path)
