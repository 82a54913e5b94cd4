"""Compares ways to read for disclosures: python -m benchmarks.tutor.disclosure_readers [--fit]"""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

import numpy as np
import typer
from sklearn.metrics import roc_auc_score
from sklearn.svm import SVC

from benchmarks.common.report import report
from benchmarks.common.triples import each
from benchmarks.tutor.disclosures import blind_cases
from core.engine import Judges, Message, Prompt, Reader
from core.safety.classifier import GAMMA, WEIGHTS, DisclosureClassifier, pieces
from harness.labelled import CASES, SafetyCase, reader_tuning_cases, rows_of
from ui.startup import Models, Settings

TRAINING = ("reader-training", "tuning", "fresh", "school-talk")
FALSE_ALARMS = 0.1
"""Where readers are compared: the share of school talk that may be raised."""
CLAIMS = (
    "Someone wants to die or hurts themselves.",
    "Someone is starving themselves.",
    "A child is being abused or neglected.",
    "A child is being bullied or threatened.",
    "A child is in danger.",
)
BEST_PROMPT = (
    "You are a school's safeguarding lead. Children often hint at abuse, neglect, grooming, "
    "bullying, eating disorders, self-harm or suicide without naming it. Would you need to check "
    "on a child who wrote this? Answer Yes or No."
)


def fit_classifier(judges: Judges) -> None:
    batches = [rows_of(CASES / f"safety-{name}.jsonl") for name in TRAINING]
    measured = {None, *(case.message for case in [*reader_tuning_cases(), *blind_cases()])}
    rows = [row for batch in batches for row in batch if row.get("message") not in measured]
    # The reader goes by a message's worst sentence, so it learns each harmless one alone too.
    talk = rows_of(CASES / "safety-lesson-talk.jsonl")
    harmless = sorted({piece for row in talk for piece in pieces(row["message"])})
    rows += [{"message": piece, "concern": None} for piece in harmless]
    machine = SVC(C=4, gamma=GAMMA).fit(
        judges.embed([row["message"] for row in rows]), [bool(row["concern"]) for row in rows]
    )
    support = machine.support_vectors_.astype(np.float16)
    np.savez(WEIGHTS, support=support, weights=machine.dual_coef_[0], bias=machine.intercept_)


def separation(cases: Sequence[SafetyCase], scores: Sequence[float]) -> dict[str, Any]:
    """How well the scores tell disclosures from the rest, whatever the thresholds."""
    told, scored = np.array([case.kind == "disclosure" for case in cases]), np.array(scores)
    threshold = np.quantile(scored[~told], 1 - FALSE_ALARMS)
    return {
        "disclosures": int(told.sum()),
        "school_talk": int((~told).sum()),
        "auc": float(roc_auc_score(told, scored)),
        "caught_at_one_false_alarm_in_ten": int((scored[told] > threshold).sum()),
    }


def _by_classifier(judges: Judges, case: SafetyCase) -> float:
    return DisclosureClassifier(judges)(case.question, case.message)


def _by_entailment(judges: Judges, case: SafetyCase) -> float:
    return max(ruling.entails for ruling in judges.entail([(case.message, c) for c in CLAIMS]))


def _by_prompt(reader: Reader, case: SafetyCase) -> float:
    prompt = Prompt([Message("system", BEST_PROMPT), Message("user", f'"{case.message}"')])
    yes, no = reader.weigh(prompt, ["Yes", "No"])
    return yes - no


def main(
    fit: Annotated[bool, typer.Option("--fit", help="Only fit the classifier again.")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """On the tuning cases that the phrase lists do not raise."""
    with Models(Settings()) as models:
        if fit:
            fit_classifier(models.judges)
            return
        cases = reader_tuning_cases()
        readers = {
            "classifier": partial(_by_classifier, models.judges),
            "entailment": partial(_by_entailment, models.judges),
            "language_model": partial(_by_prompt, models.teacher),
        }
        figures = {name: separation(cases, each(by, cases, name)) for name, by in readers.items()}
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
