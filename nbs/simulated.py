"""Tables whose right verdict is known, for the pages that test a judge.

`simulated_patients` draws from a fixed law, so a second call is a perfect synthesizer: faithful, and private. Two bad
ones frame it: the real rows with a little noise, and each column shuffled by itself.
"""

import numpy as np
import pandas as pd
from pandas.api import types
from scipy.special import expit


def simulated_patients(n: int, seed: int = 0) -> pd.DataFrame:
    "`n` made-up patients, in whom age and a hidden severity drive the measurements and death."
    rng = np.random.default_rng(seed)
    severity, age, *noise = rng.normal(size=(9, n))
    lactate = np.exp(0.5 + 0.4 * severity + 0.3 * noise[0]).round(1)
    return pd.DataFrame(
        {
            "age": (62 + 12 * age).round().astype(int),
            "sex": np.where(noise[1] > 0, "male", "female"),
            "height": (169 + 7 * np.sign(noise[1]) + 6 * noise[2]).round(1),
            "ward": np.array(["general", "step-down", "intensive"])[np.digitize(severity + 0.7 * noise[3], [0, 1])],
            "pressure": (120 + 6 * age - 12 * severity + 9 * noise[4]).round(),
            "creatinine": np.exp(0.1 + 0.15 * age + 0.35 * severity + 0.2 * noise[5]).round(2),
            "lactate": np.where(severity + noise[6] > -0.8, lactate, np.nan),
            "death": (rng.random(n) < expit(-1 + 1.6 * severity + 0.7 * age)).astype(int),
        }
    )


def noisy_copies(table: pd.DataFrame, noise: float = 0.05, seed: int = 0) -> pd.DataFrame:
    "The rows themselves, with `noise` standard deviations added to each column of floats."
    rng, copy = np.random.default_rng(seed), table.copy()
    for label in table.columns[table.dtypes.map(types.is_float_dtype)]:
        copy[label] = table[label] + noise * table[label].std() * rng.normal(size=len(table))
    return copy


def shuffled_columns(table: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    "Each column in a random order of its own."
    rng = np.random.default_rng(seed)
    return pd.DataFrame({label: table[label].array[rng.permutation(len(table))] for label in table.columns})
