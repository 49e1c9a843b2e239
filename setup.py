"""Hands the dependencies in settings.ini to setuptools, and puts the tutorials and labs into the wheel."""

from configparser import ConfigParser
from pathlib import Path
from shutil import copyfile

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithMaterials(build_py):
    """Copies the notebooks that `hagan notebooks` serves, so that the repository holds each of them once."""

    def run(self):
        super().run()
        for pattern in ("nbs/tutorials/*.ipynb", "nbs/course/*.ipynb", "nbs/images/studio.png"):
            for source in Path().glob(pattern):
                target = Path(self.build_lib, "hagan", source)
                target.parent.mkdir(parents=True, exist_ok=True)
                copyfile(source, target)


settings = ConfigParser()
settings.read("settings.ini", encoding="utf-8")
lists = {name: value.split() for name, value in settings["extras"].items()}
setup(install_requires=lists.pop("requirements"), extras_require=lists, cmdclass={"build_py": BuildWithMaterials})
