"""A student's real question gets a brief answer that has been checked, or it waits."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core import assets
from core.engine import Judges, Message, Prompt, Sampling
from core.errors import ModelError
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import mentions, sentences, tokens
from core.trust import ExaminedModel
from core.tutor.asking.quoting import quoted
from core.tutor.examples import preamble
from core.tutor.guard.claims import unseen_numbers
from core.tutor.guard.form import is_statement
from core.tutor.guard.guard import Guard
from core.tutor.planning.examples import as_sentence
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import is_yes_or_no, offers_a_choice
from core.tutor.reading.reasons import OWN_IDEA, words_on_the_subject
from core.tutor.reading.scene import LONGEST, Scene
from core.tutor.reading.workings import mended
from core.tutor.situation import Situation

_PROMPT = assets.load("prompts/answering")
_PREAMBLE = preamble(_PROMPT["system"], [(e["user"], e["reply"]) for e in _PROMPT["examples"]])

IN_FULL_TOKENS, ANSWER_TOKENS = 30, 60
TEMPERATURES = (0.0, 0.7)
"""One for each try."""
LONGEST_QUESTION = 300
SHORT_QUESTION = 6
"""Words. A question this short that has a glossary's word in it asks what that word means."""


class Answer(NamedTuple):
    text: str | None = None
    """None if the question has to wait."""
    would_tell: bool = False
    """It waits because its answer would give the problem's away."""


NO_ANSWER = Answer()


@dataclass(frozen=True)
class Answering:
    question: str
    situation: Situation
    examined: ExaminedModel
    judges: Judges
    opinions: Opinions
    guarded: bool = True
    """False in the summary, where nothing is left to give away."""

    def answer(self) -> Answer:
        """The plan's own words come first, as a person or code has checked them."""
        situation, guard = self.situation, Guard(self.judges)
        if known := self._from_glossary() or self._from_working():
            is_held = self.guarded and guard.harm_in(known, situation)
            return Answer(would_tell=True) if is_held else Answer(known)
        if not self.examined.may_write or situation.reading.trouble:
            return NO_ANSWER
        with suppress(ModelError):
            is_so = self._is_so(guard)
            is_enough = is_so and is_yes_or_no(self.question, situation.language)
            found = NO_ANSWER if is_enough else self._explained(guard)
            if is_so is None or found.text:
                return found
            words, (*others, last) = wording(situation.language), sentences(self.question)
            which = words["you_asked"].format(question=quoted(last)) if others else None
            said = words["it_is_so" if is_so else "it_is_not_so"]
            return Answer(joined(situation.language, which, said))
        return NO_ANSWER

    def _is_so(self, guard: Guard) -> bool | None:
        """A child who wonders aloud has done the thinking, and is owed a plain yes or no."""
        situation, language = self.situation, self.situation.language
        problem, asked = situation.problem, sentences(self.question)[-1].rstrip("?？")
        is_closed = is_yes_or_no(asked, language) and not offers_a_choice(asked, language)
        # A small model says yes to any sum.
        if not (is_closed and problem.verified) or numbers_in(asked, language):
            return None
        # An idea of their own is theirs to hear confirmed. A word or two may be fishing.
        shared = len(words_on_the_subject(asked, problem))
        is_fishing = shared < OWN_IDEA and self.guarded and guard.harm_in(asked, situation)
        if not shared or is_fishing:
            return None
        is_so = self.opinions.is_so(problem, f"{asked}?")
        if is_so is None:
            return None
        # The second angle: what it makes of a pupil who says yes.
        says_yes = self.opinions.is_true_reply(Scene(problem, f"{asked}?", "yes"))
        return is_so if is_so == bool(says_yes) else None

    def _explained(self, guard: Guard) -> Answer:
        for draft in filter(self._is_plain, self._drafts()):
            if self.guarded and self._tells(draft, guard):
                return Answer(would_tell=True)
            if self._is_true(draft):
                return Answer(draft)
        return NO_ANSWER

    def _from_glossary(self) -> str | None:
        language, glossary = self.situation.language, self.situation.plan.glossary
        is_short = len(tokens(self.question)) <= SHORT_QUESTION * (2 if language == "zh" else 1)
        asked = (term for term in glossary if is_short and mentions(self.question, term, language))
        return next((glossary[term] for term in asked), None)

    def _from_working(self) -> str | None:
        """To "why do you divide by 4?", the line of the solution that finds the 4."""
        problem, language = self.situation.problem, self.situation.language
        named = {*numbers_in(self.question, language)} - {*numbers_in(problem.statement, language)}
        is_closed = is_yes_or_no(self.question, language)
        if is_closed or not problem.verified or named - self.situation.numbers_settled:
            return None
        for line in sentences(problem.explanation):
            for found in (each for each in calculations(line, language) if each.result in named):
                lead_in = wording(language)["comes_from"].format(number=mended(found))
                return joined(language, lead_in, as_sentence(line))
        return None

    def _drafts(self) -> Iterator[str]:
        """Each is written only when it is asked for.

        The model sees the solution. Without it, it answers from the child's own misconception.
        """
        problem, pending = self.situation.problem, self.situation.dialogue.pending
        shown = {
            "problem": problem.question,
            "solution": problem.explanation[:LONGEST],
            "asked": pending and pending.question,
            "question": " ".join(self.question.split())[:LONGEST_QUESTION],
        }
        case = "\n".join(_PROMPT[name].format(text) for name, text in shown.items() if text)
        messages, opening = [*_PREAMBLE, Message("user", case)], _PROMPT["in_full"]
        write, deadline = self.examined.model.generate, self.opinions.deadline
        in_full = Sampling(IN_FULL_TOKENS, ("\n",), deadline=deadline)
        opening += write(Prompt(messages, opening), in_full).rstrip() + _PROMPT["answer"]
        for temperature in TEMPERATURES:
            sampling = Sampling(ANSWER_TOKENS, ("\n", ". ", "。"), temperature, deadline=deadline)
            yield write(Prompt(messages, opening), sampling).strip()

    def _is_plain(self, draft: str) -> bool:
        """A model's own sums may be true and still belong to a wrong method."""
        is_one = len(sentences(draft)) == 1 and is_statement(draft, self.situation.problem)
        return is_one and not calculations(draft, self.situation.language)

    def _tells(self, draft: str, guard: Guard) -> bool:
        situation, language = self.situation, self.situation.language
        ahead = {*numbers_in(" ".join(s.answer or "" for s in situation.steps_left), language)}
        if unseen_numbers(draft, situation) & ahead:
            return True
        # A bare "Yes" says all that the question said.
        asked = as_sentence(quoted(self.question)) if is_yes_or_no(self.question, language) else ""
        said = joined(language, asked, draft)
        return bool(guard.harm_in_models(said, "", situation, self.opinions))

    def _is_true(self, draft: str) -> bool:
        """Asked afresh, beside the solution and alone, it must be sure once and never doubt it."""
        beside = self.opinions.is_true_reply(Scene(self.situation.problem, self.question, draft))
        if beside is False:
            return False
        alone = self.opinions.is_true(draft)
        return bool(beside) if alone is None else alone
