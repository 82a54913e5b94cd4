"""Turns dialogues into the items of each task."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from core.errors import Refusal
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.review.questions import PACE, QUESTIONS, Task
from core.research.review.round import Item, ItemKind
from core.research.review.sources import tutors_of
from core.research.review.specimen import MAX_CANDIDATES, Specimen, SpecimenTurn
from core.tutor.socrule import STATES

_BYTES_A_WORD = 6
"""In UTF-8, about right for Chinese as well as for languages that are written with spaces."""


def items_of(specimens: Sequence[Specimen], tasks: Collection[Task]) -> list[list[Item]]:
    """Each dialogue's items. An item names its dialogues by their places in `specimens`."""
    maker = _Maker(specimens, tasks)
    return [list(maker.items(number)) for number in range(len(specimens))]


class _Maker:
    def __init__(self, specimens: Sequence[Specimen], tasks: Collection[Task]) -> None:
        self._specimens = specimens
        self._tasks = tasks
        self._rivals = _rivals(specimens) if Task.COMPARISON in tasks else {}
        self._pools = _pools(specimens) if Task.RANKING in tasks else {}

    def items(self, number: int) -> Iterator[Item]:
        specimen = self._specimens[number]
        unread = [specimen.statement]
        for index, turn in enumerate(specimen.turns):
            unread += [turn.student, turn.teacher or ""]
            if questions := self._asked_of(turn, specimen):
                fields = {"turn": index, "state": turn.known_state}
                yield self._item(ItemKind.TURN, number, questions, unread, turn.gold, **fields)
                unread = []
        if Task.SCALES in self._tasks and any(turn.teacher for turn in specimen.turns):
            questions = [*DIALOGUE_RUBRICS, "comment"]
            yield self._item(ItemKind.DIALOGUE, number, questions, unread, specimen.gold)
        if Task.RANKING in self._tasks:
            yield from self._rankings(number)
        if number in self._rivals:
            yield self._comparison(number, self._rivals[number])

    def _asked_of(self, turn: SpecimenTurn, specimen: Specimen) -> list[str]:
        if not turn.teacher or turn.context_only:
            return []
        key = specimen.problem and specimen.problem.answer
        at_hand = {None: True, "key": key, "action": turn.instruction}
        is_summary = turn.known_state is not None and STATES[turn.known_state].move == "summary"
        questions = [
            name
            for name, rubric in TURN_RUBRICS.items()
            if Task.JUDGEMENTS in self._tasks and rubric.applies(is_summary)
            if at_hand[rubric.shows]
        ]
        return questions + (["state"] if Task.STATE in self._tasks and turn.known_state else [])

    def _rankings(self, number: int) -> Iterator[Item]:
        specimen = self._specimens[number]
        for index, turn in enumerate(specimen.turns):
            pool = self._pools.get(number, {}) if index == len(specimen.turns) - 1 else {}
            candidates = _distinct(specimen.candidates_at(index) or pool)
            if len(candidates) > 1:
                most_direct = turn.gold.get("indirectness")
                places = (at for at, name in enumerate(candidates) if name == most_direct)
                gold = {"indirectness": next(places, None)}
                read = [*_texts(specimen, index), turn.student, *candidates.values()]
                fields = {"turn": index, "candidates": candidates}
                yield self._item(ItemKind.RANKING, number, ["indirectness"], read, gold, **fields)

    def _comparison(self, number: int, other: int) -> Item:
        pair = self._specimens[number], self._specimens[other]
        better = (side for side, each in enumerate(pair) if each.gold.get("preference"))
        gold = {"preference": next(better, None)}
        read = {text for each in pair for text in _texts(each)}
        fields = {"other": other, "candidates": {each.tutor: each.id for each in pair}}
        return self._item(ItemKind.COMPARISON, number, ["preference"], read, gold, **fields)

    def _item(
        self,
        kind: ItemKind,
        number: int,
        questions: list[str],
        read: Iterable[str],
        gold: dict[str, Any],
        **fields: Any,
    ) -> Item:
        specimen = self._specimens[number]
        words = sum(len(text.encode()) for text in read) / _BYTES_A_WORD
        deciding = sum(PACE["seconds"][QUESTIONS[key].form] for key in questions)
        known = {key: gold[key] for key in questions if gold.get(key) is not None}
        return Item(
            kind=kind,
            dialogue=number,
            name=specimen.id or "",
            tutor=specimen.tutor or "",
            questions=tuple(questions),
            gold=known if specimen.is_gold else None,
            seconds=words * 60 / PACE["words_a_minute"] + deciding,
            **fields,
        )


def _texts(specimen: Specimen, turns: int | None = None) -> list[str]:
    return [specimen.statement, *(text or "" for turn in specimen.talk[:turns] for text in turn)]


def _distinct(candidates: dict[str, str]) -> dict[str, str]:
    first_names = {text: name for name, text in reversed(candidates.items()) if text}
    kept = [(name, text) for name, text in candidates.items() if first_names.get(text) == name]
    return dict(kept[:MAX_CANDIDATES])


def _pools(specimens: Sequence[Specimen]) -> dict[int, dict[str, str]]:
    """Different tutors' replies to one turn of a file, under the first dialogue that has it."""
    first: dict[object, int] = {}
    pools: dict[int, dict[str, str]] = defaultdict(dict)
    for number, each in enumerate(specimens):
        if each.lesson_id is None and not each.is_gold:
            pool = pools[first.setdefault(each.context, number)]
            pool.setdefault(each.tutor or "", each.turns[-1].teacher or "")
    return pools


def _rivals(specimens: Sequence[Specimen]) -> dict[int, int]:
    """Pairs two tutors' dialogues on one problem: those that share the most, first."""
    tutors = tutors_of(specimens)
    if len(tutors) != 2:
        raise Refusal(
            f"A side-by-side choice needs two tutors, and these dialogues have {len(tutors)}. "
            "Choose two under Tutors, or add a file for each."
        )
    rivals: dict[int, int] = {}
    free = sorted(range(len(specimens)), key=lambda number: specimens[number].tutor or "")
    for shared in ("context", "id", "statement"):
        waiting: dict[object, list[int]] = defaultdict(list)
        for number in free:
            each = specimens[number]
            others = waiting[each.is_gold, each.statement, getattr(each, shared)]
            if others and specimens[others[-1]].tutor != each.tutor:
                rivals[others.pop()] = number
            elif each.statement or shared != "statement":
                others.append(number)
        paired = {*rivals, *rivals.values()}
        free = [number for number in free if number not in paired]
    return {a: b for a, b in rivals.items() if specimens[a].talk != specimens[b].talk}
