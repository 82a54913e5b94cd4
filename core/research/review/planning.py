"""Draws a round's sample and deals it out. The same dialogues and design give the same round."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from core.errors import Refusal
from core.research.review.items import items_of
from core.research.review.questions import RATED, TASK_OF, Task
from core.research.review.round import Design, Item, ItemKind, ItemPlace
from core.research.review.specimen import Specimen

MAX_RATERS = 50
MAX_NAME = 80
MAX_PLACES = 200_000
"""Items in all queues together: months of work."""

_STAGE = {ItemKind.RANKING: 0, ItemKind.COMPARISON: 1, ItemKind.TURN: 2, ItemKind.DIALOGUE: 2}
"""Rankings come first, before an annotator has seen which candidate the tutor sent."""

_NEEDS = {
    "ndar": "a problem with an answer",
    "spr": "a problem with an answer, and a summary, which is a turn in state e34",
    "iar": "a state or an action on each turn",
    "state": "one of SocRule's states on each turn",
    "indirectness": "candidates, or other tutors' replies to the same turn",
    "preference": "the other tutor's version of the same dialogue, with different replies",
}

Case = list[Item]
"""One dialogue's items. They go to the same annotators, who then read the dialogue only once."""


@dataclass(frozen=True)
class RoundPlan:
    design: Design
    specimens: dict[int, Specimen]
    items: list[Item]
    queues: dict[str, list[ItemPlace]]
    gaps: list[str]
    """Says where a chosen task does not apply, and why."""

    def seconds(self, rater: str) -> float:
        return sum(place.item.seconds for place in self.queues[rater])

    @property
    def overlap(self) -> int:
        """How many items more than one annotator rates. Agreement is measured on these."""
        places = (place for queue in self.queues.values() for place in queue)
        times = Counter(place.item.id for place in places if place.item.gold is None)
        return sum(count > 1 for count in times.values())


def plan_round(specimens: Sequence[Specimen], design: Design) -> RoundPlan:
    _check(design)
    specimens = [each for each in specimens if each.turns]
    if all(each.is_gold for each in specimens):
        raise Refusal("No dialogues are left to rate. Add some, or loosen the filters.")
    random = Random(design.seed)
    cases = [case for case in items_of(specimens, design.tasks) if case]
    drawn = [case for case in cases if case[0].gold is None]
    gaps = list(_gaps(specimens, [item for case in drawn for item in case], design.tasks))
    if not drawn:
        raise Refusal(" ".join(["There is nothing to rate.", *gaps]))
    possible = {key for case in drawn for item in case for key in item.required}
    drawn = _shuffled(drawn, specimens, random)[: design.sample]
    asked = {key for case in drawn for item in case for key in item.questions}
    if missed := [each.paper_name for key, each in RATED.items() if key in possible - asked]:
        gaps.append(f"The sample has nothing for {', '.join(missed)}. Draw more dialogues.")
    gold = [_alike(case, asked) for case in cases if case[0].gold is not None]
    items: list[Item] = []
    for case in drawn + gold:
        case[:] = [item.model_copy(update={"id": n}) for n, item in enumerate(case, len(items))]
        items += case
    hands = _deal(drawn, design, random)
    if sum(len(case) for hand in hands.values() for case in hand) > MAX_PLACES:
        raise Refusal(f"That is over {MAX_PLACES:,} items to rate. Draw a smaller sample.")
    used = {number for item in items for number in (item.dialogue, item.other)}
    return RoundPlan(
        design,
        {number: each for number, each in enumerate(specimens) if number in used},
        items,
        {rater: _queue(hand + gold, random) for rater, hand in hands.items()},
        gaps,
    )


def _check(design: Design) -> None:
    raters = design.raters
    if not design.tasks:
        raise Refusal("Choose at least one task.")
    if not 1 <= len(raters) <= MAX_RATERS:
        raise Refusal(f"Name from 1 to {MAX_RATERS} annotators, one on each line.")
    if any(len(name) > MAX_NAME for name in raters):
        raise Refusal(f"An annotator's name may have {MAX_NAME} characters at most.")
    [(name, times)] = Counter(name.casefold() for name in raters).most_common(1)
    if times > 1:
        raise Refusal(f'Two annotators are called "{name}". Give each a name of their own.')
    if (design.raters_per_item or 0) > len(raters):
        raise Refusal(
            f"Each item cannot have {design.raters_per_item} annotators: you named {len(raters)}."
        )


def _gaps(
    specimens: Sequence[Specimen], items: Sequence[Item], tasks: Collection[Task]
) -> Iterator[str]:
    numbers = {(each.tutor, each.id): number for number, each in enumerate(specimens)}
    asked_of = defaultdict(set)
    for item in items:
        pooled = (numbers[source] for source in item.sources.items())
        for key, number in product(item.required, (item.dialogue, item.other, *pooled)):
            asked_of[key].add(number)
    sources = defaultdict(set)
    for number, each in enumerate(specimens):
        if not each.is_gold:
            sources[each.file or "your classes' lessons"].add(number)
    for (source, own), (key, question) in product(sources.items(), RATED.items()):
        if TASK_OF[question.form] not in tasks:
            continue
        need = _NEEDS.get(key, "a reply by the tutor")
        if not own & asked_of[key]:
            yield f"{question.paper_name} does not apply to {source}: it needs {need}."
        elif key == "preference" and (alone := len(own - asked_of[key])):
            share = f"{alone:,} of the {len(own):,} in {source}"
            yield f"Side by side leaves out {share}: each needs {need}."


def _shuffled(cases: list[Case], specimens: Sequence[Specimen], random: Random) -> list[Case]:
    """Tutors' dialogues on one problem stay together, so a sample tries them on the same ones."""
    seen: Counter[tuple[str | None, str]] = Counter()
    matched: dict[tuple[str, int], list[Case]] = defaultdict(list)
    for case in cases:
        each = specimens[case[0].dialogue]
        seen[each.tutor, each.statement] += 1
        matched[each.statement, seen[each.tutor, each.statement]].append(case)
    sets = random.sample(list(matched.values()), len(matched))
    return [case for together in sets for case in together]


def _alike(gold: Case, asked: set[str]) -> Case:
    """A question that no other item asks would show which items are gold."""
    kept = ((item, tuple(key for key in item.questions if key in asked)) for item in gold)
    return [item.model_copy(update={"questions": keys}) for item, keys in kept if keys]


def _deal(cases: list[Case], design: Design, random: Random) -> dict[str, list[Case]]:
    """Each dialogue goes to whoever has the least to do so far."""
    hands: dict[str, list[Case]] = {rater: [] for rater in design.raters}
    load = dict.fromkeys(design.raters, 0.0)
    shared = round(design.shared * len(cases))
    for number, case in enumerate(cases):
        idlest = sorted(design.raters, key=lambda rater: (load[rater], random.random()))
        for rater in idlest[: None if number < shared else design.raters_per_item]:
            hands[rater].append(case)
            load[rater] += sum(item.seconds for item in case)
    return hands


def _queue(cases: list[Case], random: Random) -> list[ItemPlace]:
    """A dialogue's turns stay in order, so that none is judged with hindsight."""
    items = [item for case in random.sample(cases, len(cases)) for item in case]
    items.sort(key=lambda item: _STAGE[item.kind])
    return [
        ItemPlace(number, item, random.sample(range(len(item.candidates)), len(item.candidates)))
        for number, item in enumerate(items, 1)
    ]
