"""Puts the atlas's results in the wheel, as tapete/atlas. All else is in pyproject.toml."""

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithAtlas(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            self.copy_tree("data/results", f"{self.build_lib}/tapete/atlas")


setup(cmdclass={"build_py": BuildWithAtlas})
