"""Hands the dependencies in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import setup

settings = ConfigParser()
settings.read("settings.ini", encoding="utf-8")
lists = {name: value.split() for name, value in settings["extras"].items()}
setup(install_requires=lists.pop("requirements"), extras_require=lists)
