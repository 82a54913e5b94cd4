"""Carries a lesson plan over to a variant. A part that cannot be recomputed is left out."""

from dataclasses import dataclass
from fractions import Fraction

from core import assets
from core.problems.plan import Misconception, Plan, Step
from core.text.arithmetic import false_sums
from core.text.maths.grammar import exact_value
from core.text.maths.scanning import TokenRole
from core.text.maths.statements import Statement, find_statements
from core.text.quantities import number_of
from core.tutor.variants.recipe import Recipe, list_ways
from core.tutor.variants.renumbering import (
    Numbers,
    compile_words,
    count_places,
    find_all_numbers,
    find_spelled,
    find_values,
    renumber,
)


@dataclass(frozen=True)
class Retelling:
    recipe: Recipe
    numbers: Numbers
    hidden: set[Fraction]
    """The original's answer."""
    language: str

    @property
    def changed(self) -> set[Fraction]:
        return {old for old, new in self.numbers.items() if old != new}

    @property
    def answers(self) -> set[Fraction]:
        """The original's and the variant's."""
        return self.hidden | {self.numbers.get(number, number) for number in self.hidden}

    def retell_plan(self, plan: Plan) -> Plan:
        summary = self._retell(plan.summary)
        return plan.model_copy(
            update={
                "steps": tuple(filter(None, map(self._retell_step, plan.steps))),
                "other_ways": (),
                "misconceptions": tuple(filter(None, map(self._retell_slip, plan.misconceptions))),
                "concept": self.keep(plan.concept),
                "transfer": plan.transfer and self._keep_case(plan.transfer),
                "summary": None if false_sums(summary or "") else summary,
                "glossary": {word: text for word, text in plan.glossary.items() if self.keep(text)},
            }
        )

    def keep(self, text: str | None) -> str | None:
        """The text, if it has no number that changes and neither answer."""
        found = find_all_numbers(text or "", self.language)
        return None if found & (self.changed | self.answers) else text

    def _retell(self, text: str | None) -> str | None:
        """The text on the new numbers, if all of its own are the solution's."""
        if (
            not text
            or not set(find_values(text, self.language)) <= self.numbers.keys()
            or find_spelled(text, self.language) & self.changed
        ):
            return None
        return renumber(text, self.numbers, self.language)

    def _retell_step(self, step: Step) -> Step | None:
        """A step carries over if it asks for a sum's result, for an operation, or for a reason."""
        question, answer = self._retell(step.question), self._retell(step.answer)
        value = number_of(step.answer or "", self.language)
        operations = compile_words(*assets.load("words/variants")["operations"])
        if value is None:
            sure = not step.answer or bool(operations.fullmatch(step.answer.lower()))
        else:
            sure = bool(answer) and self._asks_for_result(step.question, abs(value))
        if not question or not sure:
            return None
        smaller, why = self._retell(step.smaller), self._retell(step.why)
        if value is not None and not self._asks_for_result(step.smaller or "", abs(value)):
            smaller = None
        return step.model_copy(
            update={
                "question": question,
                "answer": answer,
                "accepted": step.accepted if value is None else (),
                "wrong": tuple(filter(None, map(self._retell_wrong, step.wrong))),
                "smaller": smaller,
                "why": None if false_sums(why or "") else why,
            }
        )

    def _asks_for_result(self, question: str, value: Fraction) -> bool:
        """Whether the question sets a sum that still comes to the value's new one, or else names
        only numbers from the solution's own sum for it."""
        if value not in self.recipe.results or value in self.recipe.givens:
            return False
        retold = renumber(question, self.numbers, self.language)
        sums = [one for one in find_statements(retold, self.language) if _is_sum(one)]
        if sums:
            return [exact_value(one.sides[0]) for one in sums] == [self.numbers[value]]
        asked = set(find_values(question, self.language))
        return any(
            step.result == value and asked <= set(step.operands) for step in self.recipe.sums
        )

    def _retell_wrong(self, answer: str) -> str | None:
        """A wrong number is one of the solution's own, or a wrong sum on the question's."""
        values = find_values(answer, self.language)
        if len(values) != 1 or values[0] in self.numbers:
            return self._retell(answer)
        ways = [way for way in list_ways(self.recipe.givens) if way.result == values[0]]
        new = {way.redo(self.numbers) for way in ways}
        value = new.pop() if len(new) == 1 else None
        if not value or value in {*self.numbers.values(), *self.hidden}:
            return None
        if count_places(value) > count_places(values[0]):
            return None
        return renumber(answer, {values[0]: value}, self.language)

    def _retell_slip(self, slip: Misconception) -> Misconception | None:
        answer, counter = self._retell_wrong(slip.answer), self._keep_case(slip.counter)
        if not (answer and counter and self.keep(slip.belief)):
            return None
        return Misconception(answer=answer, belief=slip.belief, counter=counter)

    def _keep_case(self, step: Step) -> Step | None:
        """A case with numbers of its own stays as it is, if its answer follows from them alone."""
        asked = find_values(step.question, self.language)
        value = number_of(step.answer or "", self.language)
        if find_all_numbers(f"{step.question}\n{step.answer}", self.language) & self.answers:
            return None
        if value is None:
            stands = not asked and self.keep(step.question) is not None
        else:
            stands = _follows_from(abs(value), asked) and not set(asked) & self.changed
        kept = {"smaller": self.keep(step.smaller), "why": self.keep(step.why)}
        return step.model_copy(update=kept) if stands else None


def _follows_from(value: Fraction, numbers: list[Fraction]) -> bool:
    """Whether one or two sums on these numbers, using them all, give the value."""
    if len(numbers) == 2:
        return any(way.result == value for way in list_ways(numbers))
    return len(numbers) == 3 and any(
        _follows_from(value, [way.result, last])
        for place, last in enumerate(numbers)
        for way in list_ways(numbers[:place] + numbers[place + 1 :])
    )


def _is_sum(statement: Statement) -> bool:
    numbers = [token for token in statement.tokens if token.role is TokenRole.NUMBER]
    return len(statement.sides) == 1 and len(numbers) > 1
