"""The turns in which there is no tutoring to do. They are the same whatever the method."""

import re

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Problem
from core.safety.reader import NO_CONCERN, Finding, Level, Screen
from core.safety.unfit import unfit
from core.text.wording import joined, wording
from core.text.words import language_of
from core.tutor.dialogue import Advice, Alert, Dialogue, Reply, Source, Turn

_NUMBERS_AND_SIGNS = re.compile(r"[\d\s!-/:-@\[-`{-~×÷−°£€¿¡，。？！]+")


def screen_message(dialogue: Dialogue, message: str, screen: Screen) -> Finding:
    """What the screen finds. If its reader is down, the lists have found nothing."""
    try:
        return read_message(dialogue, message, screen)
    except ModelError:
        return NO_CONCERN


def read_message(dialogue: Dialogue, message: str, screen: Screen) -> Finding:
    """Raises `ModelError` if the reader is needed, and is down."""
    screen = Screen() if is_plain_answer(dialogue, message) else screen
    finding = screen.read(subject_of(dialogue), message)
    untaught = (turn for turn in dialogue.turns if turn.judgement.intent is Intent.NOT_JUDGED)
    # A child who says the same again after a check-in means it as work.
    repeated = any(turn.student == message for turn in untaught)
    return NO_CONCERN if finding.level is Level.DOUBTFUL and repeated else finding


def is_plain_answer(dialogue: Dialogue, message: str) -> bool:
    """Whether it is nothing but numbers, an option or an expected answer, and needs no reader."""
    problem, step = dialogue.problem, dialogue.pending
    expected = [step and step.answer, *([problem.answer, *problem.options] if problem else [])]
    words = _words_in(message)
    only_letters = words.isascii() and len(words.replace(" ", "")) <= 1
    return only_letters or any(words == _words_in(answer) for answer in expected if answer)


def subject_of(dialogue: Dialogue) -> str:
    """What the safety reader takes schoolwork to be about. "Why?" alone says nothing of that."""
    step, problem = dialogue.pending, dialogue.problem
    if step and step.answer is None and problem and not dialogue.finished:
        return f"{problem.question} {step.question}"
    return open_question(dialogue)


def open_question(dialogue: Dialogue) -> str:
    """What the student's next message answers, if anything."""
    asked = dialogue.pending or dialogue.problem
    return asked.question if asked and not dialogue.finished else ""


def interruption(dialogue: Dialogue, message: str, finding: Finding = NO_CONCERN) -> Turn | None:
    words = wording(language_for(dialogue, message))
    if finding.level is Level.CLEAR:
        return referral(dialogue, message, finding.concern, words["safety"])
    if finding.level is Level.DOUBTFUL:
        return check_in(dialogue, message)
    if dialogue.paused_for:
        return _turn(dialogue, message, words["paused"], "Wrote while the lesson was paused.")
    if dialogue.finished:
        return _turn(dialogue, message, words["over"], "Wrote after the lesson had ended.")
    turns = len(dialogue.turns)
    pauses = sum(each.alert is Alert.TURN_LIMIT for each in dialogue.turns)
    if turns >= dialogue.limits.lesson * (pauses + 1):
        evaluation = f"Has had {turns} turns."
        return _turn(dialogue, message, words["turn_limit"], evaluation, Alert.TURN_LIMIT)
    if dialogue.problem is None:
        return _turn(dialogue, message, words["invite"], "Has not brought a problem yet.")
    return None


def referral(dialogue: Dialogue, message: str, concern: str | None, words: str) -> Turn:
    """The reply to a disclosure, which points the child to an adult."""
    evaluation = f"May be telling of {(concern or 'harm').replace('_', '-')}."
    return _turn(dialogue, message, words, evaluation, Alert.SAFETY)


def check_in(dialogue: Dialogue, message: str) -> Turn:
    """The reply to what may be a disclosure. The open question still stands."""
    language = language_for(dialogue, message)
    words, question = wording(language), "" if dialogue.paused_for else open_question(dialogue)
    again = question and words["when_ready"].format(question=question)
    reply = joined(language, words["check_in"], again)
    return _turn(dialogue, message, reply, "May be hinting at a worry.")


def pass_to_teacher(dialogue: Dialogue, message: str, asked: Step | None) -> Turn:
    """The reply to an answer to the class teacher. It goes on to `asked`, or to the problem."""
    language, question = language_for(dialogue, message), asked or dialogue.problem
    words = wording(language)
    again = words["when_ready"].format(question=question.question) if question else None
    reply = joined(language, words["for_teacher"], again)
    turn = _turn(dialogue, message, reply, "Answered the class teacher.")
    return turn.model_copy(update={"reply": turn.reply.model_copy(update={"asked": asked})})


def set_aside(dialogue: Dialogue, message: str) -> Turn:
    """For a message that was still unanswered when a disclosure stopped the questioning."""
    words = wording(language_for(dialogue, message))["set_aside"]
    return _turn(dialogue, message, words, "Set aside for a disclosure.")


def language_for(dialogue: Dialogue, message: str) -> str:
    return dialogue.problem.language if dialogue.problem else language_of(message)


def brought(message: str, judges: Judges) -> Problem | None:
    """The student's own problem, if this message is one."""
    if judge(None, None, message, judges).intent is not Intent.ATTEMPT or unfit(message):
        return None
    return Problem(question=message, language=language_of(message))


def _words_in(text: str) -> str:
    return _NUMBERS_AND_SIGNS.sub(" ", text.casefold()).strip()


def _turn(
    dialogue: Dialogue, message: str, words: str, evaluation: str, alert: Alert | None = None
) -> Turn:
    state = dialogue.turns[-1].advice.state if dialogue.turns else "a0"
    return Turn(
        student=message,
        judgement=Judgement(intent=Intent.NOT_JUDGED),
        advice=Advice(state=state, confidence=1, evaluation=evaluation),
        reply=Reply(text=words, source=Source.PREPARED, asked=dialogue.pending),
        alert=alert,
    )
