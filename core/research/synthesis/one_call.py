"""The paper's way to a dialogue: a strong model writes both sides of it at once."""

from pydantic import TypeAdapter, ValidationError

from core.engine import Judges, Sampling, Writer
from core.problems.problem import Problem
from core.research.evaluation.references import LabelledDialogue, LabelledTurn
from core.research.evaluation.replay import replay
from core.research.synthesis.asking import ask
from core.research.synthesis.checks import UnusableDialogue, guard_fault
from core.research.synthesis.students import SimulatedStudent
from core.tutor.dialogue import Dialogue, Limits, Reply, Source, Turn
from core.tutor.questions_asked import step_asked
from core.tutor.socrule import STATES

MOST_TOKENS = 2000
"""Twelve turns, the most that SocRule's limits allow, with room to spare."""
TEMPERATURE = 0.7
_TURNS = TypeAdapter(list[LabelledTurn])


def write(writer: Writer, judges: Judges, problem: Problem, student: SimulatedStudent) -> Dialogue:
    """Raises `UnusableDialogue` unless every reply would have passed the guard in a lesson."""
    recorded = LabelledDialogue(problem=problem, turns=_turns(_draft(writer, problem, student)))
    dialogue = Dialogue(id=f"{problem.id}-{student.persona}", problem=problem)
    for _, situation, advice, turn in replay(recorded, judges):
        text = turn.teacher or ""
        if fault := guard_fault(text, situation, advice, judges):
            raise UnusableDialogue(f"The guard stopped a reply. {fault}")
        reply = Reply(text=text, source=Source.MODEL, asked=step_asked(text, problem))
        dialogue = dialogue.after(
            Turn(student=turn.student, judgement=situation.judgement, advice=advice, reply=reply)
        )
    return dialogue


def _draft(writer: Writer, problem: Problem, student: SimulatedStudent) -> str:
    belief = student.belief(problem)
    return ask(
        writer,
        "dialogue",
        Sampling(MOST_TOKENS, temperature=TEMPERATURE, seed=student.seed),
        problem=problem.statement,
        answer=problem.answer,
        hint=problem.hint or "",
        knowledge_point=problem.knowledge_point or "",
        solution=problem.solution or "",
        manner=student.manner,
        belief=belief.name if belief else "",
        states="\n".join(
            f"{code}: {state.trigger} {state.action}"
            for code, state in STATES.items()
            if code != "a0"
        ),
        limits=Limits(),
    )


def _turns(draft: str) -> tuple[LabelledTurn, ...]:
    try:
        # Models like to put their JSON in a code fence, or to introduce it.
        turns = _TURNS.validate_json(draft[draft.find("[") : draft.rfind("]") + 1])
    except ValidationError as error:
        raise UnusableDialogue("The model did not write a JSON array of turns.") from error
    if not all(turn.known_state and turn.evaluation and turn.teacher for turn in turns):
        raise UnusableDialogue("A turn has no evaluation, no reply, or none of SocRule's states.")
    return tuple(turns)
