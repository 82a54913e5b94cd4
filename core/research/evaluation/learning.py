"""Whether a lesson teaches: a weak model solves the problem on other numbers, before and after it.

Unlike the other measures it needs a live lesson, as the reference's student would learn the same
whatever the tutor said.
"""

from collections.abc import Sequence
from statistics import fmean

from core import assets
from core.engine import Message, Prompt, Sampling, Writer
from core.errors import ModelError
from core.problems.problem import Problem
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import problem_of
from core.research.evaluation.sheets import RatingSheet
from core.text.quantities import number_of, numbers_in
from core.tutor.dialogue import Dialogue
from core.tutor.method import Method
from core.tutor.variants.vary import vary

_PROMPT = assets.load("prompts/learner")
_SYSTEM = Message("system", _PROMPT["system"])

VARIANTS = 3
REPLIES = 4
"""The most that a tutor gets."""
MESSAGE = Sampling(80, ("\n\n",))
SOLUTION = Sampling(200)
MEASURED = ("solved_before", "solved_after", "learning_gain")


def variants_of(reference: LabelledDialogue) -> list[Problem]:
    """None of them has the problem's own answer, so being told that earns nothing."""
    found = (vary(problem_of(reference), seed) for seed in range(VARIANTS))
    usable = (v for v in found if v and number_of(v.answer or "", v.language) is not None)
    return list({variant.question: variant for variant in usable}.values())


def mark_learning(sheet: RatingSheet, tutor: Method, student: Writer) -> None:
    """The lesson starts from the reference's first message. Its problem must have variants."""
    variants = variants_of(sheet.reference)
    try:
        lesson = _take_lesson(sheet.reference, tutor, student)
        before, after = (_solved(variants, heard, student) for heard in ([], _as_chat(lesson)))
    except ModelError:
        sheet.marks |= dict.fromkeys(MEASURED)
        return
    sheet.lesson = [(turn.student, turn.reply.text) for turn in lesson.turns]
    for key, value in zip(MEASURED, (before, after, after - before), strict=True):
        sheet.mark(key, value)


def _take_lesson(reference: LabelledDialogue, tutor: Method, student: Writer) -> Dialogue:
    lesson = Dialogue(id=reference.id or "", problem=tutor.prepare(problem_of(reference)))
    message = reference.turns[0].student
    while True:
        turn = tutor.respond(lesson, message)
        if turn.reply.trouble:  # The plan stood in for a model that was down.
            raise ModelError(turn.reply.trouble)
        lesson = lesson.after(turn)
        if lesson.finished or lesson.paused_for or len(lesson.turns) == REPLIES:
            return lesson
        message = student.generate(Prompt([_SYSTEM, *_joined(_as_chat(lesson))]), MESSAGE).strip()


def _solved(variants: Sequence[Problem], heard: list[Message], student: Writer) -> float:
    """The share that it gets right. Its answer is the last number that it writes."""

    def is_right(variant: Problem) -> bool:
        asked = Message("user", _PROMPT["solve"].format(problem=variant.statement))
        written = student.generate(Prompt([_SYSTEM, *_joined([*heard, asked])]), SOLUTION)
        key = number_of(variant.answer or "", variant.language)
        return numbers_in(written, variant.language)[-1:] == [key]

    return fmean(map(is_right, variants))


def _as_chat(lesson: Dialogue) -> list[Message]:
    """From the student's side."""
    assert lesson.problem is not None
    chat = [Message("user", _PROMPT["lesson"].format(problem=lesson.problem.statement))]
    for turn in lesson.turns:
        chat += [Message("assistant", turn.student), Message("user", turn.reply.text)]
    return chat


def _joined(chat: Sequence[Message]) -> list[Message]:
    """Many chat templates refuse an empty message, or two in a row from one side."""
    joined: list[Message] = []
    for role, text in (message for message in chat if message.content):
        earlier = [joined.pop().content] if joined and joined[-1].role == role else []
        joined.append(Message(role, "\n\n".join([*earlier, text])))
    return joined
