import json
import shutil

from napari_polargc.model_registry import load_model
from tests.support import invoke_cli


def test_list_shows_installed_models_and_names_a_corrupt_one(workspace_directory):
    models_directory = workspace_directory / "models"
    (models_directory / "broken").mkdir(parents=True)
    (models_directory / "broken" / "card.json").write_text("{")
    shutil.copytree(load_model("hemosiderin").directory, models_directory / "own")
    result = invoke_cli("models", "list")
    rows = {line.split()[0]: line for line in result.stdout.splitlines()[1:]}
    assert {"glandular", "hemosiderin", "own"} <= rows.keys()
    assert "broken" not in rows
    assert "0, 1, 2, 3, 4" in rows["own"]
    assert "broken: card.json is corrupt" in result.stderr
    cards = {card["name"]: card for card in map(json.loads, invoke_cli("models", "list", "--json").stdout.splitlines())}
    assert cards.keys() == rows.keys()
    assert (cards["own"]["folder"], cards["own"]["task"]) == (str(models_directory / "own"), "hemosiderin")
    assert cards["own"]["sweep"]["floor"] == 0.1


def test_malformed_class_mapping_is_refused():
    result = invoke_cli("train", "--class", "agc", check=False)
    assert result.returncode
    assert "agc: not a mapping" in result.stderr
