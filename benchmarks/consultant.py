"""How often the consultant picks the labelled state, given the stage.

    python -m benchmarks.consultant [--paper]

The cases are model-written and model-labelled. Stages a and e leave no choice and are left out.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from benchmarks.common.report import report
from core.engine import Judges
from core.problems.bank import starter_bank
from core.problems.files import read_records
from core.problems.plan import Record, Step
from core.tutor.consultant import UNSURE_BELOW, Consultant
from core.tutor.dialogue import Advice, Dialogue, Reply, Source, Turn
from core.tutor.paper import PaperTutor
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation
from core.tutor.socrule import states_of
from harness.labelled import CASES
from models.judges import LocalJudges
from models.local.loading import load_engine

LABELLED = CASES / "states.jsonl"
BANK = starter_bank()


class Earlier(Record):
    student: str
    teacher: str
    state: str


class Case(Record):
    problem: str | None
    history: tuple[Earlier, ...]
    asked: Step | None
    student: str
    state: str

    def situation(self, judges: Judges) -> Situation:
        problem = BANK[self.problem or ""]
        dialogue = Dialogue(id="case", problem=problem)
        for turn in self.history:
            asked = self.asked if turn is self.history[-1] else step_asked(turn.teacher, problem)
            heard = Turn(
                student=turn.student,
                judgement=Situation.of(dialogue, problem, turn.student, judges).judgement,
                advice=Advice(state=turn.state, confidence=1, evaluation=""),
                reply=Reply(text=turn.teacher, source=Source.HUMAN, asked=asked),
            )
            dialogue = dialogue.after(heard)
        return Situation.of(dialogue, problem, self.student, judges)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--each", type=int, default=5, help="cases for each state")
    parser.add_argument("--paper", action="store_true", help="also run the paper's consultant")
    parser.add_argument("--model")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    judges = LocalJudges()
    labelled = read_records(LABELLED, Case)
    states = [state for stage in "bcd" for state in states_of(stage)]
    cases = [c for s in states for c in [c for c in labelled if c.state == s][: args.each]]
    situations = [case.situation(judges) for case in cases]
    labels = Counter(case.state for case in cases)
    commonest = sum(max(labels[state] for state in states_of(stage)) for stage in "bcd")
    figures = {
        "cases": len(cases),
        "meno": _tried(Consultant(judges).advise, cases, situations),
        "commonest_state": commonest / len(cases),
    }
    if args.paper:
        with closing(load_engine(args.model)) as engine:
            figures["paper"] = _tried(PaperTutor(engine, judges).advise, cases, situations)
    report(figures, args.json)


def _tried(
    advise: Callable[[Situation, Sequence[str]], Advice],
    cases: list[Case],
    situations: list[Situation],
) -> dict[str, Any]:
    with ThreadPoolExecutor(30) as pool:
        given = list(pool.map(advise, situations, [states_of(case.state[0]) for case in cases]))
    pairs = [(case.state, advice.state) for case, advice in zip(cases, given, strict=True)]
    confusions = Counter(f"{label} as {chosen}" for label, chosen in pairs if label != chosen)
    return {
        "accuracy": statistics.mean(label == chosen for label, chosen in pairs),
        "by_stage": {
            stage: statistics.mean(label == chosen for label, chosen in pairs if label[0] == stage)
            for stage in "bcd"
        },
        "fell_back": statistics.mean(advice.confidence < UNSURE_BELOW for advice in given),
        "confusions": dict(confusions.most_common(12)),
    }


if __name__ == "__main__":
    main()
