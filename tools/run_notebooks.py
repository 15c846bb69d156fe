"""Run the notebooks and save them with their outputs, leaving out timings that would change on every run.

Takes the numbers of some; by default, all.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"

for path in sorted(FOLDER.glob(f"[{''.join(sys.argv[1:]) or '0-9'}]*.ipynb")):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=None, record_timing=False, resources={"metadata": {"path": FOLDER}}).execute()
    for cell in notebook.cells:
        if cell.cell_type == "code":  # a finished progress bar leaves an empty output
            cell.outputs = [output for output in cell.outputs if output.get("data") != {"text/plain": ""}]
    nbformat.write(notebook, path)
    print(path.name)
