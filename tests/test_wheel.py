"""What an installed copy has."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.commands import ROOT


@pytest.mark.slow
def test_a_wheel_has_the_package_s_data_and_the_atlas(tmp_path):
    source = tmp_path / "source"
    for folder in ("sim", "data/results"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for file in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / file, source)
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation", source],
        cwd=tmp_path,
        check=True,
    )
    [wheel] = tmp_path.glob("*.whl")
    places = {"tapete": source / "sim" / "tapete", "tapete/atlas": source / "data" / "results"}
    wanted = {
        f"{place}/{file.relative_to(folder).as_posix()}"
        for place, folder in places.items()
        for file in folder.rglob("*")
        if file.is_file()
    }
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()
