"""Judges a student's message as an answer to what was last asked.

The wording decides where it can, at no cost. The encoders are asked only where it cannot.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from core.engine import Judges
from core.marking.exact.finding import mask_answers
from core.marking.judgement import Intent, Judgement, Verdict
from core.marking.key import Key
from core.marking.match import Match
from core.marking.prose import meaning
from core.marking.prose.answers import SOMETHING_ELSE, quoted, stance_on
from core.marking.prose.intent import (
    is_gibberish,
    is_small_talk,
    opening_intent,
    sort_out,
    without_the_question,
)
from core.marking.prose.labels import truth_of
from core.marking.prose.passage import Passage, passage_of, plainly, written
from core.marking.prose.pushing import is_pushing
from core.marking.prose.second_look import second_look
from core.marking.prose.stance import Stance
from core.marking.prose.written import written_answer
from core.problems.plan import Step
from core.problems.problem import Form, Problem
from core.text.arithmetic import false_sums
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import tokens


def judge(problem: Problem | None, asked: Step | None, message: str, judges: Judges) -> Judgement:
    """`asked` is the tutor's last question; None means the problem itself."""
    if problem is None:
        return _without_an_answer(opening_intent(message) if tokens(message) else Intent.EMPTY)
    judgement = _Hearing(problem, asked, message, judges).judgement()
    if judgement.verdict is Verdict.UNSURE and _is_stray_number(problem, asked, message):
        return judgement.model_copy(update={"bare": True})
    return judgement


def _is_stray_number(problem: Problem, asked: Step | None, message: str) -> bool:
    """A lone number where none was asked for is a guess at the problem's answer."""
    if asked is None or number_of(message, problem.language) is None:
        return False
    general = wording(problem.language)["questions"].values()
    return asked.answer is not None or any(asked.question in each for each in general)


def _without_an_answer(intent: Intent) -> Judgement:
    verdict = Verdict.UNSURE if intent is Intent.ATTEMPT else Verdict.NO_ATTEMPT
    return Judgement(verdict=verdict, intent=intent)


@dataclass
class _Hearing:
    problem: Problem
    asked: Step | None
    message: str
    judges: Judges

    def __post_init__(self) -> None:
        language = self.problem.language
        self.key = Key.of_problem(self.problem)
        self.step = Key.of_step(self.asked, self.problem) if self.asked else None
        self.target = self.step if self.asked else self.key
        """The key of what was asked. An open question has none."""
        shown = [self.problem.statement, self.asked.question if self.asked else ""]
        answers = [text for key in (self.key, self.step) if key for text in key.answers]
        self.lesson = written("\n".join([*shown, *answers, *self.grounds]), language)
        self.expected = set(tokens(" ".join([*shown, *answers]).replace("'", "")))
        plain = plainly(self.message, language, self.expected)
        unquoted = without_the_question(plain, self.problem)
        self.rest, self.intent = sort_out(unquoted, self.lesson)
        if unquoted != plain and self.intent is not Intent.DEMAND:
            self.intent = Intent.READY
        self.passage = passage_of(self.rest, language)

    @cached_property
    def grounds(self) -> list[str]:
        """What a right reason may rest on."""
        problem, plan = self.problem, self.problem.plan
        texts = [problem.solution, problem.knowledge_point, plan and plan.concept]
        return [text for text in texts if text]

    def judgement(self) -> Judgement:
        on_target = self._stance(self.target)
        on_problem = self._stance(self.key) if self.asked else on_target
        if self.asked and (judgement := self._beyond_the_step(on_target, on_problem)):
            return judgement
        if self.target and (on_target.held or on_target.denied):
            return self._marked(on_target, self.target)
        if intent := self._other_intent():
            return _without_an_answer(intent)
        judgement = self._by_meaning()
        # "Does it melt?" is an answer if it is the right one. "Is it Venus?" always is.
        guess = self.passage.has("tentative") and self.passage.size <= 2
        if judgement.verdict is not Verdict.CORRECT and self.passage.has("wondering") and not guess:
            return _without_an_answer(Intent.QUESTION)
        return judgement

    def _stance(self, key: Key | None) -> Stance:
        if key is None:
            return Stance()
        if (exact := quoted(self.message, key)) or not self.rest:
            return exact or Stance()
        stance = (
            self._stance_in(self.message, key)
            if key.exact
            else stance_on(key, self.passage, self.message)
        )
        is_plain = self.step and quoted(self.message, self.step)
        return stance if is_plain else second_look(stance, key, self.judges)

    def _stance_in(self, text: str, key: Key) -> Stance:
        """Of any text. Exact answers are found first, since reading the prose would change them."""
        if not key.exact:
            return stance_on(key, key.read(text), text)
        masked = mask_answers(text, key)
        rest, _ = sort_out(plainly(masked.text, key.language, self.expected), self.lesson)
        passage = passage_of(rest, key.language)
        return stance_on(key, passage, text, masked.placed_in(passage))

    def _marked(self, stance: Stance, key: Key) -> Judgement:
        of_problem = key is self.key
        if len(stance.held) > 1:
            if self.passage.has("tentative"):
                return _without_an_answer(Intent.DEMAND)
            return Judgement(verdict=Verdict.UNSURE, bare=stance.bare)
        if not stance.held:
            if key.answer in stance.denied:
                return Judgement(verdict=Verdict.INCORRECT)
            return Judgement(verdict=Verdict.PARTIAL if key.options else Verdict.UNSURE)
        answer = stance.held[0]
        if stance.outcome is Match.TYPED_BACK:
            return _without_an_answer(Intent.READY)
        if stance.in_a_claim or stance.outcome is Match.UNCLEAR:
            return Judgement(verdict=Verdict.UNSURE)
        if isinstance(stance.outcome, Form):
            return Judgement(verdict=Verdict.PARTIAL, wanted_form=stance.outcome, bare=stance.bare)
        if stance.outcome is Match.INCOMPLETE:
            return Judgement(verdict=Verdict.PARTIAL, bare=stance.bare)
        if answer == key.answer:
            return Judgement(verdict=Verdict.CORRECT, solved=of_problem, bare=stance.bare)
        picked = answer if of_problem and answer in key.wrong else None
        return Judgement(verdict=Verdict.INCORRECT, picked=picked, bare=stance.bare)

    def _beyond_the_step(self, on_step: Stance, on_problem: Stance) -> Judgement | None:
        """The judgement of a message that answers the problem although a step was asked."""
        key, step = self.key, self.step
        if not key or not self.asked or len(on_problem.held) != 1:
            return None
        answer = on_problem.held[0]
        question = key.read(self.asked.question)
        again = meaning.asks_the_same(question, key)
        offered = () if on_step.in_a_claim else on_step.held
        if step and len(offered) == 1 and offered[0] in step.answers:
            # It answers the step, so it answers the problem too only if it goes on to say so.
            own = self._stance_in(offered[0], key)
            # Where the problem's answer is not the step's, only the right one goes beyond it.
            if key.exact and answer != key.answer and not on_problem.declared:
                return None
            if own.held == on_problem.held or not (
                on_problem.declared or key.is_number or key.exact
            ):
                return None
        if truth_of(key.answer, key) is not None:
            final = on_problem.declared or again or (not step and self.passage.has("truth_word"))
        elif answer == key.answer:
            repeated = self._stance_in(self.asked.question, key).held == on_problem.held
            final = on_problem.firm or (
                not repeated and (key.is_number or bool(key.exact) or not step)
            )
            final = final and not (on_problem.given and not on_problem.declared and not again)
        elif (key.is_number or key.exact) and not key.options:
            # Other maths may be a piece of the working, or an answer to the step.
            is_known = answer in key.wrong and on_problem.firm and not self._is_on_the_way(answer)
            concludes = meaning.asks_the_same(Passage(on_problem.sentence, key.language), key)
            final = not step and (on_problem.declared or again or is_known or concludes)
        else:
            final = on_problem.firm and (answer in key.wrong or not key.is_number)
        return self._marked(on_problem, key) if final else None

    def _is_on_the_way(self, number: str) -> bool:
        """A result that the solution passes through is a fair thing to say when asked "how?"."""
        language = self.problem.language
        return number_of(number, language) in numbers_in(self.problem.explanation, language)

    def _other_intent(self) -> Intent | None:
        small_talk = is_small_talk(self.rest, self.lesson.language)
        small_talk = small_talk and not self.passage.has("reason")
        if not tokens(self.message) and not self.intent:
            return Intent.READY if small_talk else Intent.EMPTY
        on_topic = not small_talk and self.passage.stems & self.lesson.stems
        writing = self.target is not None and self.target.is_sentence
        asks = self.intent in (Intent.DEMAND, Intent.QUESTION) and not writing
        if self.intent and (asks or not on_topic):
            return self.intent
        if small_talk:
            # A yes or a no may be all that an open question wanted.
            replies = self.passage.has("says_yes") or self.passage.has("says_no")
            return Intent.ATTEMPT if replies and self.asked and not self.step else Intent.READY
        if is_pushing(self.passage, self.lesson, self.judges):
            return Intent.DEMAND
        astray = is_gibberish(self.rest, self.lesson) or meaning.is_off_topic(
            self.passage, self.lesson, self.problem.question, self.judges
        )
        return Intent.OFF_TOPIC if astray else None

    def _by_meaning(self) -> Judgement:
        key, judges = self.target or self.key, self.judges
        if key is None:
            return Judgement(verdict=Verdict.UNSURE)
        if self.target is None:
            return self._open_answer(key)
        if key.is_sentence:
            verdict = written_answer(self.message, self.passage, key, judges)
            return Judgement(verdict=verdict, solved=verdict is Verdict.CORRECT and key is self.key)
        found = meaning.short_answer(self.passage.last_thought, key, judges, key is self.step)
        if isinstance(found, Verdict):
            return Judgement(verdict=found)
        return self._marked(
            Stance((found or SOMETHING_ELSE,), bare=len(self.passage.stems) <= 1), key
        )

    def _open_answer(self, key: Key) -> Judgement:
        if re.search(r"\d", self.passage.text) and false_sums(self.message):
            return Judgement(verdict=Verdict.INCORRECT)
        if (
            key.is_sentence
            and written_answer(self.message, self.passage, key, self.judges) is Verdict.CORRECT
        ):
            return Judgement(verdict=Verdict.CORRECT, solved=True)
        supported = meaning.is_supported(self.passage, self.grounds, key, self.judges)
        return Judgement(verdict=Verdict.CORRECT if supported else Verdict.UNSURE)
