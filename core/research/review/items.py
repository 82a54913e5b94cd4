"""Turns dialogues into the items of each task."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from core.errors import Refusal
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.review.questions import PACE, QUESTIONS, Task
from core.research.review.round import Item, ItemKind
from core.research.review.specimen import MAX_CANDIDATES, Specimen, SpecimenTurn, tutors_of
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
            own = specimen.candidates_at(index)
            replies = {tutor: each.turns[-1].teacher or "" for tutor, each in pool.items()}
            candidates = _distinct(own or replies)
            if len(candidates) > 1:
                most_direct = turn.gold.get("indirectness")
                places = (at for at, name in enumerate(candidates) if name == most_direct)
                gold = {"indirectness": next(places, None)}
                read = [*_texts(specimen, index), turn.student, *candidates.values()]
                sources = {} if own else {tutor: pool[tutor].id for tutor in candidates}
                fields = {"turn": index, "candidates": candidates, "sources": sources}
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


def _pools(specimens: Sequence[Specimen]) -> dict[int, dict[str, Specimen]]:
    """Different tutors' dialogues that end in a reply to one turn, under the first of them."""
    found = {n: each for n, each in enumerate(specimens) if not (each.lesson_id or each.is_gold)}
    histories = Counter((each.context, each.tutor) for each in found.values())
    repeated = {context for (context, _), times in histories.items() if times > 1}
    ids = Counter((each.context, each.id) for each in found.values())
    first: dict[object, int] = {}
    pools: dict[int, dict[str, Specimen]] = defaultdict(dict)
    for number, each in found.items():
        # Where a tutor answered one history twice, the ids say which replies go together.
        by_id = each.context in repeated and ids[each.context, each.id] > 1
        pool = pools[first.setdefault((each.context, by_id and each.id), number)]
        pool.setdefault(each.tutor or "", each)
    return pools


def _rivals(specimens: Sequence[Specimen]) -> dict[int, int]:
    """Pairs two tutors' versions of one dialogue, by the surest signs first."""
    tutors = tutors_of(specimens)
    if len(tutors) != 2:
        raise Refusal(
            f"A side-by-side choice needs two tutors, and these dialogues have {len(tutors)}. "
            "Choose two under Tutors, or add a file for each."
        )
    per_problem = Counter((each.tutor, each.statement) for each in specimens)

    def are_own_tries(one: Specimen, other: Specimen) -> bool:
        """No two children say the same, so a lesson needs only the problem in common."""
        if one.lesson_id or other.lesson_id or one.is_gold:
            return bool(one.statement)
        only = all(per_problem[each.tutor, each.statement] == 1 for each in (one, other))
        return bool(one.statement) and only and not _histories_differ(one, other)

    signs: list[Callable[[Specimen, Specimen], bool]] = [
        lambda one, other: one.id == other.id and one.context == other.context,
        lambda one, other: one.id == other.id and _begin_alike(one, other),
        lambda one, other: one.context == other.context,
        are_own_tries,
    ]
    on_problem = defaultdict(list)
    for number, each in enumerate(specimens):
        on_problem[each.is_gold, each.statement].append(number)
    rivals: dict[int, int] = {}
    for numbers in on_problem.values():
        tutor = min(specimens[number].tutor or "" for number in numbers)
        ours = [number for number in numbers if specimens[number].tutor == tutor]
        theirs = [number for number in numbers if specimens[number].tutor != tutor]
        for fits, one in product(signs, ours):
            fitting = (other for other in theirs if fits(specimens[one], specimens[other]))
            if one not in rivals and (other := next(fitting, None)) is not None:
                rivals[one] = other
                theirs.remove(other)
    return {a: b for a, b in rivals.items() if specimens[a].talk != specimens[b].talk}


def _begin_alike(one: Specimen, other: Specimen) -> bool:
    """An id may be only a place in a file, so the student must be the same one too."""
    if one.turns[0].student != other.turns[0].student:
        return False
    return not any(each.turns[0].context_only for each in (one, other))


def _histories_differ(one: Specimen, other: Specimen) -> bool:
    """Whether they are different moments, in which more than the tutors' own words differ."""
    given = any(each.turns[0].context_only for each in (one, other))
    single = len(one.turns) == 1 or len(other.turns) == 1
    return given or single or one.talk[0] == other.talk[0]
