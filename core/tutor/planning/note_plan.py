"""A plan from the teaching note on a problem's idea. Only the fit of each line is left to check."""

import re
from collections.abc import Iterator
from itertools import islice

from core.marking.kinds import kind_of
from core.problems.plan import ENOUGH_STEPS, Misconception, Plan, Step
from core.problems.problem import Kind
from core.text.arithmetic import calculations
from core.text.wording import joined, wording
from core.text.words import content_words, tokens
from core.tutor.guard.guard import has_part_of_the_key, hinted
from core.tutor.notes.finding import LIKELY_FIT, SURE_FIT
from core.tutor.notes.likeness import by_likeness, covers
from core.tutor.notes.note import Belief, Note
from core.tutor.planning.draft import MOST_STEPS, Draft
from core.tutor.planning.examples import noted_example
from core.tutor.planning.idea_plan import (
    LONGEST_ANSWER,
    MOST_BELIEFS,
    names_a_thing,
    reason_for_the_key,
)
from core.tutor.reading.scene import Scene

MOST_TERMS = 4
SAME_MEANING, FURTHER = 0.8, 0.12
"""Cosines."""


def note_plan(draft: Draft) -> Plan | None:
    """None if no note explains the problem in enough steps that keep the answer back."""
    for note in _explaining(draft):
        ladder = [*filter(None, map(draft.fair, note.steps))]
        # Where the note's own steps would tell, the cases against its beliefs build the same idea.
        cases = filter(None, (draft.fair(each.counter) for each in note.beliefs))
        ladder += islice(cases, max(ENOUGH_STEPS - len(ladder), 0) if ladder else 0)
        if len(ladder) >= ENOUGH_STEPS:
            return _plan(note, _to_the_point(ladder, draft), draft)
    return None


def _to_the_point(ladder: list[Step], draft: Draft) -> list[Step]:
    """A note serves several problems, so its ladder may go on past this one's answer."""
    problem = draft.problem
    if kind_of(problem) is Kind.SENTENCE:
        return ladder  # An explanation has many links.
    wanted = f"{problem.question} {problem.answer}"
    ranked = by_likeness(wanted, ladder, lambda step: step.why or step.question, draft.judges)
    last = max(ladder.index(step) for cosine, step in ranked if cosine > ranked[0][0] - FURTHER)
    return ladder[: max(last + 1, ENOUGH_STEPS)]


def note_on_the_method(working: str, draft: Draft) -> Note | None:
    """One that is plainly on the problem, or whose example takes the working's operations."""

    def operations(text: str) -> list[str]:
        return re.findall("[-+−×÷]", " ".join(each.expression for each in calculations(text)))

    for at, (fit, note) in enumerate(draft.notes):
        is_sure = at == 0 and fit >= SURE_FIT
        if note.worked and (
            is_sure or operations("\n".join(note.worked.steps)) == operations(working)
        ):
            return note
    return None


def with_the_note(plan: Plan, note: Note, draft: Draft) -> Plan:
    """What a number problem's plan lacks comes from the note on its method."""
    # The method on tiny numbers comes first.
    basics = (step for each in note.steps if (step := draft.fair(each)))
    wanted = max(ENOUGH_STEPS - len(plan.steps), 0)
    example, transfer = noted_example(note) if note.worked else None, note.transfer
    return plan.model_copy(
        update={
            "steps": (*islice(basics, wanted), *plan.steps),
            "concept": plan.concept or (note.idea if draft.is_safe(note.idea) else None),
            "example": plan.example or (example if example and draft.is_safe(example) else None),
            "transfer": plan.transfer or (transfer if draft.is_another_case(transfer) else None),
            "glossary": _glossary(note, draft),
        }
    )


def _glossary(note: Note, draft: Draft) -> dict[str, str]:
    safe = (entry for entry in note.glossary.items() if draft.keeps_the_key(entry[1]))
    return dict(islice(safe, MOST_TERMS))


def _explaining(draft: Draft) -> Iterator[Note]:
    problem, why = draft.problem, wording(draft.problem.language)["questions"]["why"][0]
    answer = problem.answer or ""
    is_a_name = problem.options and names_a_thing(answer, problem.language)
    notes = draft.notes
    is_unsure = not any(fit >= SURE_FIT for fit, _ in notes)
    if is_unsure and problem.options and not problem.solution:
        notes = draft.with_solution(reason_for_the_key(draft)).notes
    for at, (fit, note) in enumerate(notes):
        if is_a_name and not covers(" ".join([*note.statements, *note.problems]), answer):
            continue
        # A small model finds many a neighbouring idea sound, so that makes up for one doubt only.
        signs = [at == 0, fit >= (SURE_FIT if at else LIKELY_FIT)]
        if all(signs) or (any(signs) and draft.opinions.is_sound(Scene(problem, why, note.idea))):
            yield note


def _plan(note: Note, ladder: list[Step], draft: Draft) -> Plan:
    problem = draft.problem
    rules = filter(None, [problem.knowledge_point, note.idea])
    return Plan(
        steps=tuple(ladder[:MOST_STEPS]),
        misconceptions=tuple(_misconceptions(note, draft)),
        concept=next((rule for rule in rules if _is_safe_rule(rule, draft)), None),
        transfer=note.transfer,
        summary=_summary(note, draft) if problem.verified else None,
        glossary=_glossary(note, draft),
    )


def _is_safe_rule(rule: str, draft: Draft) -> bool:
    problem = draft.problem
    is_telling = has_part_of_the_key(rule, problem) or hinted(rule, problem, draft.opinions)
    return not is_telling and draft.keeps_the_key(rule)


def _misconceptions(note: Note, draft: Draft) -> list[Misconception]:
    """Those behind the wrong options, and then the note's commonest."""
    wrong = (each for each in draft.problem.options if each not in (draft.problem.answer or ""))
    known = [*filter(None, (_behind(option, note, draft) for option in wrong))]
    for each in note.beliefs[:MOST_BELIEFS]:
        is_new = all(each.belief != other.belief for other in known)
        if is_new and (counter := draft.fair(each.counter)):
            known.append(each.misconception.model_copy(update={"counter": counter}))
    return known


def _behind(option: str, note: Note, draft: Draft) -> Misconception | None:
    """The note's belief that has most of the words which only this option has, if one has."""
    problem = draft.problem
    own = content_words(option) - content_words(f"{problem.question} {problem.answer}")

    def text(each: Belief) -> str:
        return " ".join([each.belief, *each.said])

    on_it = [each for each in note.beliefs if 2 * len(own & content_words(text(each))) > len(own)]
    for _, each in by_likeness(f"{problem.question} {option}", on_it, text, draft.judges):
        if counter := draft.fair(each.counter):
            return Misconception(answer=option, belief=each.belief, counter=counter)
    return None


def _summary(note: Note, draft: Draft) -> str:
    """The teacher's solution, or else the note's idea and its line that is most like the key."""
    problem, judges = draft.problem, draft.judges
    answer = (problem.answer or "").rstrip(".。")
    stated = wording(problem.language)["summary"].format(answer=answer)
    if problem.solution:
        return joined(problem.language, stated, problem.solution)
    if len(tokens(answer)) > LONGEST_ANSWER:
        return str(stated)  # It is the explanation.
    lines = [note.idea]
    if not covers(note.idea, answer):
        lines.append(by_likeness(f"{problem.question} {answer}", note.facts, str, judges)[0][1])
    new = (
        line for cosine, line in by_likeness(answer, lines, str, judges) if cosine < SAME_MEANING
    )
    return joined(problem.language, stated, *sorted(new, key=lines.index))
