"""Which waiting messages the tutor reads as one, and which are meant for the class teacher."""

from collections.abc import Collection

from core.domain.lesson import OPENING, Exchange, Lesson
from core.marking.judgement import Intent, Verdict
from core.safety.reader import Level
from core.tutor.dialogue import Source, Turn
from core.tutor.interruptions import pass_to_teacher

_FOR_THE_TUTOR = (Intent.DONT_KNOW, Intent.QUESTION, Intent.NOT_JUDGED)


def read_together(lesson: Lesson, unscreened: Collection[str]) -> tuple[Exchange, ...]:
    """The first waiting message, and those that were sent before its reply and go on from it.

    One that the safety reader has doubts about, or has yet to read, stays by itself.
    """
    notes = {note.after for note in lesson.notes}
    run: list[Exchange] = []
    for place, each in enumerate(lesson.waiting, start=len(lesson.dialogue.turns)):
        is_work = each.sender_id != OPENING and each.text and lesson.dialogue.problem
        is_safe = each.concern is Level.NONE and each.sender_id not in unscreened
        if not (is_work and is_safe) or (run and place in notes):
            break
        run.append(each)
    return tuple(run) or lesson.waiting[:1]


def spare_answer_to_teacher(lesson: Lesson, turn: Turn) -> Turn:
    """After the class teacher's own words, a message is not held to Meno's question.

    A right answer to that still counts, and a child who asks for help still gets it.
    """
    dialogue, mark = lesson.dialogue, turn.judgement
    if mark.verdict is Verdict.CORRECT or mark.solved or mark.intent in _FOR_THE_TUTOR:
        return turn
    last = dialogue.turns[-1].reply if dialogue.turns else None
    if last and last.source is Source.HUMAN and last.asked and last.asked.question == last.text:
        # The teacher's question is the open one, and has no key. Only a mark against it is unfair.
        is_fair = mark.verdict is Verdict.UNSURE or mark.intent is Intent.READY
        return turn if is_fair else pass_to_teacher(dialogue, turn.student, None)
    if any(note.personal and note.after == len(dialogue.turns) for note in lesson.notes):
        return pass_to_teacher(dialogue, turn.student, dialogue.pending)
    return turn
