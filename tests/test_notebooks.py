"""The notebooks run from top to bottom, at a tiny n."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def assert_runs(path, game, folder, monkeypatch, without=None):
    monkeypatch.delenv("MPLBACKEND")
    shutil.copytree(path.parents[1] / "examples", folder / "examples", dirs_exist_ok=True)
    (folder := folder / "notebooks").mkdir(exist_ok=True)
    notebook = nbformat.read(path, as_version=4)
    notebook.cells = [cell for cell in notebook.cells if without not in cell.metadata.get("tags", ())]
    [parameters] = [cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", ())]
    parameters.source += f"\nGAME, N = {game!r}, 20"
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not [output.text for output in outputs if output.get("name") == "stderr"]


@pytest.mark.slow
@every_notebook
def test_a_notebook_runs(path, tmp_path, monkeypatch):
    assert_runs(path, "crisps", tmp_path, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pyramid"])
def test_the_notebooks_run_for_a_solitaire_too(game, tmp_path, monkeypatch):
    for path in (path for path in NOTEBOOKS if "GAME =" in path.read_text(encoding="utf-8")):
        with monkeypatch.context() as patch:
            assert_runs(path, game, tmp_path, patch, without="story")  # cells that no GAME changes


@every_notebook
def test_a_notebook_is_committed_with_its_outputs_and_no_local_path(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in cells)
    assert not any(str(folder) in path.read_text(encoding="utf-8") for folder in (f"{Path.home()}/", path.parents[1]))
