"""Walks through a recorded dialogue, and stops before each reply with what its writer knew."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from core.engine import Judges
from core.problems.problem import Problem
from core.research.evaluation.references import LabelledDialogue, LabelledTurn
from core.tutor.consultant import Consultant
from core.tutor.dialogue import Advice, Dialogue, Reply, Source, Turn
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation
from core.tutor.socrule import STATES, legal_states


class Cue(NamedTuple):
    turn: int
    situation: Situation
    """Its history has the recorded replies, whoever is about to write this one."""
    advice: Advice
    """The file's labels, and Meno's consultant's where the file has none."""
    recorded: LabelledTurn


def problem_of(dialogue: LabelledDialogue) -> Problem:
    """A dialogue that names no problem is about what the student first said."""
    opening = next((turn.student for turn in dialogue.turns if turn.student), "(not given)")
    return dialogue.problem or Problem(question=opening)


def replay(
    recorded: LabelledDialogue, judges: Judges, problem: Problem | None = None
) -> Iterator[Cue]:
    """A cue for every turn. `problem` stands in for the dialogue's own, as when it has a plan."""
    problem = problem or problem_of(recorded)
    dialogue = Dialogue(id=recorded.id or "", problem=problem)
    for index, turn in enumerate(recorded.turns):
        situation = _as_read(Situation.of(dialogue, problem, turn.student, judges), turn)
        advice = _advice(situation, turn, judges)
        yield Cue(index, situation, advice, turn)
        asked = step_asked(turn.teacher, problem) if turn.teacher else dialogue.pending
        reply = Reply(text=turn.teacher or "", source=Source.HUMAN, asked=asked)
        dialogue = dialogue.after(
            Turn(student=turn.student, judgement=situation.judgement, advice=advice, reply=reply)
        )


def _as_read(situation: Situation, turn: LabelledTurn) -> Situation:
    """Code alone reads the message here, so what a model found in it comes from the file."""
    found = turn.model_dump(include={"mistake", "belief"}, exclude_none=True)
    judgement = situation.judgement.model_copy(update=found)
    return replace(situation, reading=replace(situation.reading, judgement=judgement))


def _advice(situation: Situation, turn: LabelledTurn, judges: Judges) -> Advice:
    state = turn.known_state
    legal = [state] if state else legal_states(situation.dialogue, situation.judgement)
    advice = Consultant(judges).advise(situation, legal)
    # SocRule's own wording gives way to a narrower aim, as it does in a lesson.
    action = None if turn.action == STATES[advice.state].action else turn.action
    given = {"evaluation": turn.evaluation or advice.evaluation, "action": action}
    return advice.model_copy(update=given)
