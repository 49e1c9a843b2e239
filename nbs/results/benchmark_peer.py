"""Runs one peer at its defaults for `benchmark.ipynb`, in the peer's own environment, which needs no hagan.

    python benchmark_peer.py PEER JOB...

Each JOB is a folder with `train.csv` and `job.json` (seed, rows). It gains `PEER.csv` and then `PEER.json`, which holds
the CPU seconds. A job that has both is skipped.
"""

import json
import random
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import pandas as pd
import torch


def fit_argn(train, seed, folder, epochs=None):
    from mostlyai.engine import TabularARGN

    limit = {"max_epochs": epochs} if epochs else {}
    model = TabularARGN(workspace_dir=folder, random_state=seed, device="cpu", verbose=0, **limit).fit(train)
    return model.sample


def fit_sdv(train, seed, folder, epochs=None):
    from sdv import single_table
    from sdv.metadata import Metadata

    # Told, not guessed: a wrong guess of a column's kind would count against the model.
    labels = [label for label in train if train[label].dtype == object or train[label].nunique() <= 2]
    columns = {label: {"sdtype": "categorical" if label in labels else "numerical"} for label in train}
    metadata = Metadata.load_from_dict({"tables": {"table": {"columns": columns}}})
    limit = {"epochs": epochs} if epochs and peer != "GaussianCopula" else {}
    model = getattr(single_table, f"{peer}Synthesizer")(metadata, **limit)
    model.fit({"table": train})
    return lambda rows: model.sample(rows)["table"]


def run(train, seed, rows, epochs=None):
    """A synthetic table, and the CPU seconds of fitting and of sampling."""
    random.seed(seed), np.random.seed(seed), torch.manual_seed(seed)  # noqa: NPY002 (SDV draws from global state)
    with TemporaryDirectory() as folder:
        start = process_time()
        sample = fit(train, seed, folder, epochs)
        fitted = process_time()
        return sample(rows), {"fit_s": fitted - start, "sample_s": process_time() - fitted}


peer, *jobs = sys.argv[1:]
fit, package = (fit_argn, "mostlyai-engine") if peer == "TabularARGN" else (fit_sdv, "sdv")
torch.set_num_threads(1)
run(pd.DataFrame({"x": np.arange(100) / 7, "y": ["a", "b"] * 50}), 0, 10, epochs=1)  # so that imports are not timed
for job in (Path(job) for job in jobs if not Path(job, f"{peer}.json").exists()):
    synthetic, seconds = run(pd.read_csv(job / "train.csv"), **json.loads((job / "job.json").read_text()))
    synthetic.to_csv(job / f"{peer}.csv", index=False)
    (job / f"{peer}.json").write_text(json.dumps(seconds | {"version": f"{package} {version(package)}"}))
