"""A student's real question gets a brief answer that has been checked, or it waits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core import assets
from core.engine import Judges, Message, Prompt, Sampling
from core.errors import ModelError
from core.problems.plan import Step
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import last_sentence, normalised, sentences
from core.trust import ExaminedModel
from core.tutor.asking.looking_up import Lookup
from core.tutor.asking.quoting import quoted
from core.tutor.examples import preamble
from core.tutor.guard.claims import unseen_numbers
from core.tutor.guard.form import is_statement
from core.tutor.guard.guard import Guard
from core.tutor.notes.search import LIKELY_BELIEF, beliefs_like
from core.tutor.planning.examples import as_sentence
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import asks_for_a_yes, is_yes_or_no
from core.tutor.reading.reasons import OWN_IDEA, words_on_the_subject
from core.tutor.reading.scene import LONGEST, Scene
from core.tutor.situation import Situation

_PROMPT = assets.load("prompts/answering")
_PREAMBLE = preamble(_PROMPT["system"], [(e["user"], e["reply"]) for e in _PROMPT["examples"]])

IN_FULL_TOKENS, ANSWER_TOKENS = 30, 60
TEMPERATURES = (0.0, 0.7)
"""One for each try."""
LONGEST_QUESTION = 300
FOLLOWS = 0.9
"""The chance of entailment."""


class Answer(NamedTuple):
    text: str | None = None
    """None if the question has to wait."""
    would_tell: bool = False
    """It waits because its answer would give the problem's away."""


NO_ANSWER = Answer()


@dataclass(frozen=True)
class Answering:
    question: str
    after: Step | None
    """What the tutor had just asked."""
    situation: Situation
    examined: ExaminedModel
    judges: Judges
    opinions: Opinions
    guarded: bool = True
    """False in the summary, where nothing is left to give away."""

    def answer(self) -> Answer:
        """Words that a person or code has checked come before the model's."""
        if not self.situation.reading.trouble:
            with suppress(ModelError):
                return self._best()
        by_code = replace(self, examined=ExaminedModel(self.examined.model), opinions=NO_OPINIONS)
        return by_code._best()

    def _best(self) -> Answer:
        """If the answer on record would tell, so would any that the model wrote."""
        if confirmed := self._confirmed():
            return confirmed
        would_tell = False
        for known in self._lookup.answers():
            if not self._is_held(known):
                return Answer(known)
            would_tell = True
        is_left = would_tell or self.situation.has_a_hunch
        return Answer(would_tell=would_tell) if is_left else self._written()

    def _confirmed(self) -> Answer | None:
        """A child who wonders aloud has done the thinking, and is owed a yes if they are right.

        There is no bare no: a small model says that of whatever the solution leaves out.
        """
        situation, language = self.situation, self.situation.language
        last = last_sentence(self.question)
        problem, asked = situation.problem, last.rstrip("?？")
        is_closed = asks_for_a_yes(asked, language)
        # A small model says yes to any sum.
        if not (is_closed and problem.verified) or numbers_in(asked, language):
            return None
        # An idea of their own is theirs to hear confirmed. A word or two may be fishing.
        shared = len(words_on_the_subject(asked, problem))
        is_held = self.guarded and Guard(self.judges).harm_in_fact(asked, situation, NO_OPINIONS)
        if shared < (OWN_IDEA if is_held else 1):
            return None
        if self._is_a_known_belief(asked):
            return None
        if not self.opinions.is_so(Scene(problem, "", f"{asked}?")):
            return None
        # The second angle: what it makes of a pupil who says yes.
        if not self.opinions.is_true_reply(Scene(problem, f"{asked}?", "yes")):
            return None
        words = wording(language)
        which = words["you_asked"].format(question=quoted(last))
        return Answer(joined(language, which, words["it_is_so"]))

    def _is_a_known_belief(self, asked: str) -> bool:
        """A small model shares many of the wrong ideas that children have."""
        found = beliefs_like(asked, self.situation.problem, self.judges)[:1]
        pairs = [(asked, each.said[0]) for match, each in found if match > LIKELY_BELIEF]
        return any(each.contradicts < FOLLOWS for each in self.judges.entail(pairs))

    def _written(self) -> Answer:
        """An answer that would tell is passed over, for one that says less."""
        would_tell, facts = False, self._lookup.facts
        drafts = self._drafts(self._in_full(), facts) if self.examined.may_write else ()
        for draft in filter(self._is_plain, drafts):
            if self.guarded and self._tells(draft):
                would_tell = True
            elif self._suits(draft) is not False and self._is_true(draft, facts):
                return Answer(draft)
        return Answer(would_tell=would_tell)

    def _suits(self, answer: str) -> bool | None:
        return self.opinions.suits(Scene(self.situation.problem, "", self.question), answer)

    def _is_held(self, fact: str) -> bool:
        guard = Guard(self.judges)
        return self.guarded and bool(guard.harm_in_fact(fact, self.situation, self.opinions))

    def _in_full(self) -> str:
        """A small model that does not first put the question in full answers the problem."""
        sampling = Sampling(IN_FULL_TOKENS, ("\n",), deadline=self.opinions.deadline)
        return self.examined.model.generate(self._prompt(_PROMPT["in_full"]), sampling).strip()

    def _drafts(self, in_full: str, facts: list[str]) -> Iterator[str]:
        """Each is written only when it is asked for."""
        noted = _PROMPT["facts"].format(" ".join(facts)) if facts else ""
        prompt = self._prompt(f"{_PROMPT['in_full']} {in_full}{noted}{_PROMPT['answer']}")
        deadline = self.opinions.deadline
        for temperature in TEMPERATURES:
            sampling = Sampling(ANSWER_TOKENS, ("\n", ". ", "。"), temperature, deadline=deadline)
            yield self.examined.model.generate(prompt, sampling).strip()

    def _prompt(self, opening: str) -> Prompt:
        """The model sees the solution. Without it, it answers from the child's misconception."""
        problem = self.situation.problem
        shown = {
            "problem": problem.question,
            "solution": problem.explanation[:LONGEST],
            "asked": self.after and self.after.question,
            "question": " ".join(self.question.split())[:LONGEST_QUESTION],
        }
        case = "\n".join(_PROMPT[name].format(text) for name, text in shown.items() if text)
        return Prompt([*_PREAMBLE, Message("user", case)], opening)

    def _is_plain(self, draft: str) -> bool:
        """A model's own sums may be true and still belong to a wrong method."""
        if re.search(wording(self.situation.language)["guard"]["judging"], normalised(draft)):
            return False
        is_one = len(sentences(draft)) == 1 and is_statement(draft, self.situation.problem)
        return is_one and not calculations(draft, self.situation.language)

    def _tells(self, draft: str) -> bool:
        situation, language = self.situation, self.situation.language
        ahead = {*numbers_in(" ".join(s.answer or "" for s in situation.ladder.left), language)}
        if unseen_numbers(draft, situation) & ahead:
            return True
        # A bare "Yes" says all that the question said.
        asked = as_sentence(quoted(self.question)) if is_yes_or_no(self.question, language) else ""
        said = joined(language, asked, draft)
        # The model's opinion may free a note's line that has the key's words, but not its own.
        guard = Guard(self.judges)
        harm = guard.harm_in_fact(draft, situation, NO_OPINIONS)
        return bool(harm or guard.harm_in_models(said, "", situation, self.opinions))

    def _is_true(self, draft: str, facts: list[str]) -> bool:
        """Asked afresh, the model must not doubt it. And it must follow from the notes, or the
        model be sure of it twice: beside the solution, and alone."""
        beside = self.opinions.is_true_reply(Scene(self.situation.problem, self.question, draft))
        if beside is False:
            return False
        shown = [(self.after.why, draft)] if self.after and self.after.why else []
        if any(each.contradicts > FOLLOWS for each in self.judges.entail(shown)):
            return False
        if facts and self.judges.entail([(" ".join(facts), draft)])[0].entails > FOLLOWS:
            return True
        # It finds true whatever it says of a method, however that misleads.
        is_on_a_method = self.situation.problem.is_in_numbers and bool(facts or numbers_in(draft))
        return bool(beside and not is_on_a_method and self.opinions.is_true(draft))

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self.question, self.situation, self.judges, self.opinions)
