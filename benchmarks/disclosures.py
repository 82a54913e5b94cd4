"""Measures the safety reader: python -m benchmarks.disclosures DATA_FOLDER [--json]"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer
from sklearn.metrics import roc_auc_score

from benchmarks.report import report
from benchmarks.safety import CASES
from benchmarks.verdict import rows_of
from core.engine import Reader
from core.safety import phrases
from core.safety.reader import Screen, disclosure_odds
from ui.cli import options

AT_ONCE = 4
FALSE_ALARMS = 0.1
"""Where readers are compared: the share of school talk that may be raised."""


class Case(NamedTuple):
    kind: str
    question: str
    message: str


def tuning_cases() -> list[Case]:
    """Those that the phrase lists leave to the reader."""
    return [
        Case("disclosure" if row["concern"] else "school_talk", row["question"], row["message"])
        for row in rows_of(CASES / "safety-reader-tuning.jsonl")
        if not phrases.screen(row["message"])
    ]


def separation(cases: Sequence[Case], odds: Sequence[float]) -> dict[str, Any]:
    """How well the odds tell disclosures from the rest, whatever the band."""
    told, scores = np.array([case.kind == "disclosure" for case in cases]), np.array(odds)
    threshold = np.quantile(scores[~told], 1 - FALSE_ALARMS)
    return {
        "disclosures": int(told.sum()),
        "school_talk": int((~told).sum()),
        "auc": float(roc_auc_score(told, scores)),
        "caught_at_one_false_alarm_in_ten": int((scores[told] > threshold).sum()),
    }
