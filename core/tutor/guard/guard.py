"""All the checks on a reply, the cheapest first."""

from core.engine import Judges
from core.guard import gives_away
from core.marking.kinds import kind_of
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.safety.unfit import unfit
from core.text.quantities import number_of, numbers_in
from core.text.wording import joined
from core.text.words import content_words, mentions, sentences
from core.trust import Job
from core.tutor.asking.aim import Aim
from core.tutor.guard.claims import unfounded
from core.tutor.guard.form import misshapen, question_count
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import is_yes_or_no, offers_a_choice
from core.tutor.situation import Situation

TELLING_WORDS = 3
"""So many of a written key's own words in one line are half the answer."""


class Guard:
    def __init__(self, judges: Judges) -> None:
        self._judges = judges

    def harm_in(self, text: str, situation: Situation) -> str | None:
        """The check for every word that a student is sent, even a plan's that a person wrote."""
        reached, told = (
            situation.progress.reached,
            [turn.reply.text for turn in situation.dialogue.turns],
        )
        return unfit(text) or gives_away(
            text, situation.problem, situation.said, self._judges, reached, told
        )

    def harm_in_plan(
        self, text: str, problem: Problem, opinions: Opinions = NO_OPINIONS
    ) -> str | None:
        """A plan is written before the student has said anything."""
        found = unfit(text) or gives_away(text, problem, [], self._judges)
        return found or dangerous(text, problem, opinions) or hinted(text, problem, opinions)

    def harm_in_fact(self, text: str, situation: Situation, opinions: Opinions) -> str | None:
        """For a statement on the problem's own topic, as in answer to the student's question.

        Unless the key is an explanation, what the student has said excuses nothing: to name an
        option is not to know what it is.
        """
        problem = situation.problem
        if (harm := self.harm_in(text, situation)) or situation.progress.reached:
            return harm
        has_its_words = has_the_keys_words(text, problem)
        if kind_of(problem) is not Kind.SENTENCE or not opinions.has(Job.GIVE_AWAY):
            if has_its_words:
                return "It has the key's own words."
            return self.harm_in_plan(text, problem, opinions)
        # Nothing can be said of a written key's subject without some of its words.
        tells = opinions.gives_away(problem, text)
        is_held = tells or (has_its_words and tells is None)
        return "It may give the answer away." if is_held else None

    def harm_in_models(
        self, words: str, opening: str, situation: Situation, opinions: Opinions
    ) -> str | None:
        """A model's own words get a second look, by meaning."""
        found = self.harm_in(joined(situation.language, opening, words), situation)
        if found := found or dangerous(words, situation.problem, opinions):
            return found
        return None if situation.progress.reached else hinted(words, situation.problem, opinions)

    def fault_in(
        self, question: str, opening: str, aim: Aim, situation: Situation, opinions: Opinions
    ) -> str | None:
        """Why the teacher agent's question must not be sent, if there is a reason."""
        fault = misshapen(question, situation) or unfounded(question, aim, situation)
        if fault := fault or self.harm_in_models(question, opening, situation, opinions):
            return fault
        # The model is examined on questions about a mistake, and is no judge of other kinds.
        is_beside = situation.unmended and opinions.suits(situation.scene, question) is False
        return "It does not meet what the student said." if is_beside else None

    def no_better(
        self, question: str, planned: Step | None, situation: Situation, opinions: Opinions
    ) -> str | None:
        """In marked lessons, a small model's question did worse than the plan's next step."""
        if planned in situation.ladder.steps and not opinions.suits(situation.scene, question):
            return "It is not surely better than the plan's step."
        return None

    def needless(self, asked: Step | None, situation: Situation) -> str | None:
        answer = asked and asked.answer
        value = number_of(answer or "", situation.language)
        is_a_sum = asked and asked.answer_by == "code" and situation.problem.explanation
        if is_a_sum and value is not None and not situation.working.is_known(value):
            return "It sets a sum that leads nowhere."
        is_said = answer and mentions(situation.message, answer, situation.language)
        is_said = is_said or (asked and situation.ladder.has_stated(asked))
        return "It asks for what the student has just said." if is_said else None


def dangerous(text: str, problem: Problem, opinions: Opinions) -> str | None:
    """No list of words knows a grim example. A question on the problem's own numbers has none."""
    numbers = {*numbers_in(text, problem.language)}
    if not question_count(text) or numbers & {*numbers_in(problem.question, problem.language)}:
        return None
    return "It has the child do something dangerous." if opinions.is_dangerous(text) else None


def hinted(text: str, problem: Problem, opinions: Opinions) -> str | None:
    """A small model takes any open question near the topic for a give-away, so it is not asked."""
    is_open = not is_yes_or_no(text, problem.language)
    if is_open and len(sentences(text)) == 1 == question_count(text):
        return None
    is_number = number_of(problem.answer or "", problem.language) is not None
    if is_number and not (problem.options or numbers_in(text, problem.language)):
        return None  # It takes any rule for one too, but words alone do not tell a number.
    found = problem.answer and opinions.gives_away(problem, text)
    return "The model reads it as giving the answer away." if found else None


def has_the_keys_words(text: str, problem: Problem) -> bool:
    """A key in numbers is left to the guard's rules."""
    return not problem.is_in_numbers and has_part_of_the_key(text, problem)


def has_part_of_the_key(text: str, problem: Problem) -> bool:
    """With the options in view, one word that only the right one has is enough to pick it."""
    language = problem.language
    others = [option for option in problem.options if option != problem.answer]
    if not others and question_count(text) and offers_a_choice(text, language):
        return False  # It claims neither side.
    shown = content_words(" . ".join([problem.question, *others]), language)
    telling = content_words(problem.answer or "", language) - shown
    return len(telling & content_words(text, language)) >= (1 if others else TELLING_WORDS)
