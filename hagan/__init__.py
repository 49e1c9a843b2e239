"""Synthetic clinical tables from a GAN that takes an expert's advice."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

# Each name loads on first use, so that `import hagan` and `hagan --help` wait for neither torch nor matplotlib.
_HOMES = {
    "HAGAN": "models.hagan",
    "PaperHAGAN": "models.paper",
    "MedGAN": "models.medgan",
    "Advice": "advice.language",
    "suggest_questions": "advice.questions",
    "evaluate": "evaluation.report",
    "compare": "evaluation.compare",
    "load_dataset": "files.datasets",
    "load_advice": "files.datasets",
    "load_mimic": "files.mimic",
    "read_table": "files.reading",
    "write_table": "files.writing",
    "studio": "app.studio",
}
__all__ = list(_HOMES)

if TYPE_CHECKING:
    from hagan.advice.language import Advice as Advice
    from hagan.advice.questions import suggest_questions as suggest_questions
    from hagan.app.studio import studio as studio
    from hagan.evaluation.compare import compare as compare
    from hagan.evaluation.report import evaluate as evaluate
    from hagan.models.hagan import HAGAN as HAGAN
    from hagan.models.medgan import MedGAN as MedGAN
    from hagan.models.paper import PaperHAGAN as PaperHAGAN
    from hagan.files.datasets import load_advice as load_advice
    from hagan.files.datasets import load_dataset as load_dataset
    from hagan.files.mimic import load_mimic as load_mimic
    from hagan.files.reading import read_table as read_table
    from hagan.files.writing import write_table as write_table


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hagan' has no attribute {name!r}")
    return getattr(import_module(f"hagan.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
