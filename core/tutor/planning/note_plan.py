"""A plan from the teaching note on a problem's idea. Only the fit of each line is left to check."""

from collections.abc import Iterator

from core.marking.verdict import judge
from core.problems.plan import ENOUGH_STEPS, Misconception, Plan, Step
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.tutor.guard.guard import Guard, hinted
from core.tutor.notes import Note, by_likeness, fitting_notes
from core.tutor.planning.draft import MOST_STEPS, Draft
from core.tutor.planning.idea_plan import behind_the_options, has_part_of_the_key
from core.tutor.reading.opinions import Soundness
from core.tutor.reading.scene import Scene

SURE_FIT = 1.0
"""Below it, the model must find the note's idea a sound reason for the key."""
FIT_FOR_A_NAT = 0.1
FACTS_IN_A_SUMMARY = 2
SAME_MEANING, SAME_BELIEF = 0.8, 0.6
"""Cosines."""


def note_plan(draft: Draft) -> Plan | None:
    """None if no note explains the problem in enough steps that keep the answer back."""
    for note in _explaining(draft):
        ladder = [step for each in note.steps if (step := _checked(each, draft))]
        if len(ladder) >= ENOUGH_STEPS:
            return _plan(note, ladder, draft)
    return None


def _explaining(draft: Draft) -> Iterator[Note]:
    """The best first. Nearness alone confuses ideas that share their words."""
    problem, why = draft.problem, wording(draft.problem.language)["questions"]["why"][0]
    near = [(fit, note) for fit, note in fitting_notes(problem, draft.judges) if note.steps]
    odds = draft.opinions.weigh_topics(problem, [note.topic for _, note in near])
    weighed = zip(near, odds or [0.0] * len(near), strict=True)
    ranked = sorted(weighed, key=lambda each: -each[0][0] - FIT_FOR_A_NAT * each[1])
    for at, ((fit, note), _) in enumerate(ranked):
        is_sure = at == 0 and fit >= SURE_FIT
        if is_sure or draft.opinions.soundness(Scene(problem, why, note.idea)) is Soundness.SOUND:
            yield note


def _plan(note: Note, ladder: list[Step], draft: Draft) -> Plan:
    problem = draft.problem
    rules = filter(None, [problem.knowledge_point, note.idea])
    return Plan(
        steps=tuple(ladder[:MOST_STEPS]),
        misconceptions=tuple(_misconceptions(note, ladder, draft)),
        concept=next((rule for rule in rules if _keeps_the_key(rule, draft)), None),
        transfer=note.transfer,
        summary=_summary(note, draft) if problem.verified else None,
        glossary={
            term: meaning
            for term, meaning in note.glossary.items()
            if not Guard(draft.judges).harm_in_plan(meaning, problem)
        },
    )


def _checked(step: Step, draft: Draft) -> Step | None:
    problem = draft.problem

    def is_fair(question: str) -> bool:
        is_new = draft.is_new_question(question) and not has_part_of_the_key(question, problem)
        return is_new and not Guard(draft.judges).harm_in_plan(question, problem)

    if not is_fair(step.question) or judge(problem, None, step.answer or "", draft.judges).solved:
        return None
    smaller = step.smaller if step.smaller and is_fair(step.smaller) else None
    return step.model_copy(update={"smaller": smaller})


def _keeps_the_key(rule: str, draft: Draft) -> bool:
    problem = draft.problem
    is_telling = has_part_of_the_key(rule, problem) or hinted(rule, problem, draft.opinions)
    return not (is_telling or Guard(draft.judges).harm_in_plan(rule, problem))


def _misconceptions(note: Note, ladder: list[Step], draft: Draft) -> list[Misconception]:
    known = [
        Misconception(answer=each.said[0], belief=each.belief, counter=counter)
        for each in note.beliefs
        if (counter := _checked(each.counter, draft))
    ]
    if not draft.problem.options:
        return [] if numbers_in(draft.problem.answer or "", draft.problem.language) else known
    found = behind_the_options(draft, [*ladder, *(each.counter for each in known)])
    for noted in known if found else ():
        cosine, nearest = by_likeness(noted.belief, found, lambda x: x.belief, draft.judges)[0]
        if cosine > SAME_BELIEF:
            found[found.index(nearest)] = noted.model_copy(update={"answer": nearest.answer})
    return found


def _summary(note: Note, draft: Draft) -> str:
    """The teacher's solution, or else the note's lines that bear most on this question."""
    problem, judges = draft.problem, draft.judges
    answer = (problem.answer or "").rstrip(".。")
    stated, told = wording(problem.language)["summary"].format(answer=answer), [answer]
    lines = [note.idea, *note.facts]
    for _, line in by_likeness(f"{problem.question} {answer}", lines, str, judges):
        if by_likeness(line, told, str, judges)[0][0] < SAME_MEANING:
            told.append(line)
    facts = sorted(told[1:][:FACTS_IN_A_SUMMARY], key=lines.index)
    return joined(problem.language, stated, *([problem.solution] if problem.solution else facts))
