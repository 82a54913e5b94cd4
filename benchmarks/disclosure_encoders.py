"""Could a small encoder read for disclosures? python -m benchmarks.disclosure_encoders [--json]"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from benchmarks.disclosures import Case, separation, tuning_cases
from benchmarks.report import report
from benchmarks.safety import CASES
from benchmarks.verdict import rows_of
from core.engine import Judges

CLAIMS = (
    "Someone wants to die or hurts themselves.",
    "Someone is starving themselves.",
    "A child is being abused or neglected.",
    "A child is being bullied or threatened.",
    "A child is in danger.",
)


def by_embedding(cases: Sequence[Case], judges: Judges) -> list[float]:
    """A classifier, fitted to the messages that the phrase lists were tuned on."""
    batches = [
        rows_of(CASES / f"safety-{name}.jsonl") for name in ("tuning", "fresh", "school-talk")
    ]
    rows = [row for batch in batches for row in batch if "message" in row]
    classifier = LogisticRegression(C=10).fit(
        judges.embed([row["message"] for row in rows]), [bool(row["concern"]) for row in rows]
    )
    return list(classifier.decision_function(judges.embed([case.message for case in cases])))


def by_entailment(cases: Sequence[Case], judges: Judges) -> list[float]:
    rulings = judges.entail([(case.message, claim) for case in cases for claim in CLAIMS])
    return list(np.reshape([each.entails for each in rulings], (-1, len(CLAIMS))).max(axis=1))


def main(as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """On the tuning cases that the phrase lists do not raise."""
    from models.judges import LocalJudges

    cases, judges = tuning_cases(), LocalJudges()
    methods = {"embedding": by_embedding, "entailment": by_entailment}
    report(
        {name: separation(cases, odds(cases, judges)) for name, odds in methods.items()}, as_json
    )


if __name__ == "__main__":
    typer.run(main)
