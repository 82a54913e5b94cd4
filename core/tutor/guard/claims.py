"""Whether the teacher agent's question claims anything that the lesson cannot stand behind."""

import re
from fractions import Fraction

from core.text.arithmetic import false_sums
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import normalised, sentences
from core.tutor.asking.aim import Aim
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation


def unfounded(question: str, aim: Aim, situation: Situation) -> str | None:
    language, problem = situation.language, situation.problem
    patterns, text = wording(language)["guard"], normalised(question)
    if len(sentences(question)) > 1 or re.search(patterns["judging"], text):
        return "It states or judges something, and only code may do that."
    if wrong := false_sums(question):
        return f"It states a false sum: {wrong[0]}."
    if re.search(patterns["unseen"], text):
        return "It speaks of something that only the model was shown."
    new = unseen_numbers(question, situation)
    if new & set(numbers_in(problem.explanation, language)):
        return "It gives a number of the solution that the student has yet to find."
    if new and aim in (Aim.WORKING, Aim.FOLLOW):
        return "It brings in a number from nowhere."
    if aim is Aim.WORKING and re.search(patterns["leading"], text):
        return "It tells the student what to do."
    if step_asked(question, problem) is None:
        return "It only asks the problem again."
    return None


def unseen_numbers(text: str, situation: Situation) -> set[Fraction]:
    """Those that nobody has used in the lesson so far."""
    replies = [turn.reply.text for turn in situation.dialogue.turns]
    shown = "\n".join([situation.problem.statement, *replies, *situation.said])
    return {*numbers_in(text, situation.language)} - {1, *numbers_in(shown, situation.language)}
