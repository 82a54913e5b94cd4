"""A plan from the teaching note on a problem's idea. Only the fit of each line is left to check."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from core.marking.verdict import judge
from core.problems.plan import ENOUGH_STEPS, Misconception, Plan, Step
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words, tokens
from core.tutor.guard.guard import Guard, has_part_of_the_key, hinted
from core.tutor.notes.finding import SURE_FIT
from core.tutor.notes.likeness import by_likeness, covers
from core.tutor.notes.note import Note
from core.tutor.notes.search import SAME_BELIEF, beliefs_like
from core.tutor.planning.draft import MOST_STEPS, Draft
from core.tutor.planning.examples import noted_example
from core.tutor.planning.idea_plan import (
    LONGEST_ANSWER,
    LONGEST_NAME,
    MOST_BELIEFS,
    behind_the_options,
)
from core.tutor.reading.scene import Scene

MOST_TERMS = 4
SAME_MEANING, FURTHER = 0.8, 0.12
"""Cosines."""


def note_plan(draft: Draft) -> Plan | None:
    """None if no note explains the problem in enough steps that keep the answer back."""
    for note in _explaining(draft):
        ladder = [step for each in note.steps if (step := _checked(each, draft))]
        # A note on a neighbouring idea has good steps, which lead somewhere else.
        scene, suits = Scene(draft.problem), draft.opinions.suits
        ladder = [step for step in ladder if suits(scene, step.question) is not False]
        if len(ladder) >= ENOUGH_STEPS:
            return _plan(note, _to_the_point(ladder, draft), draft)
    return None


def _to_the_point(ladder: list[Step], draft: Draft) -> list[Step]:
    """A note serves several problems, so its ladder may go on past this one's answer."""
    problem = draft.problem
    wanted = f"{problem.question} {problem.answer}"
    ranked = by_likeness(wanted, ladder, lambda step: step.why or step.question, draft.judges)
    near = [step for cosine, step in ranked if cosine > ranked[0][0] - FURTHER]
    kept = near + [step for _, step in ranked[:ENOUGH_STEPS]]
    return [step for step in ladder if step in kept]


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
    basics = (step for each in note.steps if (step := _checked(each, draft)))
    wanted = max(ENOUGH_STEPS - len(plan.steps), 0)
    example, transfer = noted_example(note), note.transfer
    return plan.model_copy(
        update={
            "steps": (*islice(basics, wanted), *plan.steps),
            "concept": plan.concept or (note.idea if draft.is_safe(note.idea) else None),
            "example": plan.example or (example if draft.is_safe(example) else None),
            "transfer": plan.transfer or (transfer if _is_another(transfer, draft) else None),
            "glossary": _glossary(note, draft),
        }
    )


def _is_another(case: Step, draft: Draft) -> bool:
    return not judge(draft.problem, None, case.answer or "", draft.judges).solved


def _glossary(note: Note, draft: Draft) -> dict[str, str]:
    harm_in = partial(Guard(draft.judges).harm_in_plan, problem=draft.problem)
    safe = ((term, meaning) for term, meaning in note.glossary.items() if not harm_in(meaning))
    return dict(islice(safe, MOST_TERMS))


def _explaining(draft: Draft) -> Iterator[Note]:
    problem, why = draft.problem, wording(draft.problem.language)["questions"]["why"][0]
    answer = problem.answer or ""
    is_short = len(tokens(answer)) <= LONGEST_NAME
    is_a_name = problem.options and is_short and not numbers_in(answer, problem.language)
    for at, (fit, note) in enumerate(draft.notes):
        if is_a_name and not covers(" ".join([*note.statements, *note.problems]), answer):
            continue
        is_sure = at == 0 and fit >= SURE_FIT
        if is_sure or draft.opinions.is_sound(Scene(problem, why, note.idea)):
            yield note


def _plan(note: Note, ladder: list[Step], draft: Draft) -> Plan:
    problem = draft.problem
    rules = filter(None, [problem.knowledge_point, note.idea])
    return Plan(
        steps=tuple(ladder[:MOST_STEPS]),
        misconceptions=tuple(_misconceptions(note, draft)),
        concept=next((rule for rule in rules if _keeps_the_key(rule, draft)), None),
        transfer=note.transfer,
        summary=_summary(note, draft) if problem.verified else None,
        glossary=_glossary(note, draft),
    )


def _checked(step: Step, draft: Draft) -> Step | None:
    problem, question = draft.problem, step.question
    is_new = draft.is_new_question(question) and _is_another(step, draft)
    is_telling = has_part_of_the_key(question, problem)
    is_fair = is_new and not (is_telling or Guard(draft.judges).harm_in_plan(question, problem))
    return draft.with_safe_helps(step) if is_fair else None


def _keeps_the_key(rule: str, draft: Draft) -> bool:
    problem = draft.problem
    is_telling = has_part_of_the_key(rule, problem) or hinted(rule, problem, draft.opinions)
    return not (is_telling or Guard(draft.judges).harm_in_plan(rule, problem))


def _misconceptions(note: Note, draft: Draft) -> list[Misconception]:
    """Those behind the wrong options, and then the note's commonest."""
    known = [*filter(None, (_tested(*each, draft) for each in behind_the_options(draft)))]
    for each in note.beliefs[:MOST_BELIEFS]:
        is_new = all(each.belief != other.belief for other in known)
        if is_new and (counter := _checked(each.counter, draft)):
            known.append(each.misconception.model_copy(update={"counter": counter}))
    return known


def _tested(option: str, belief: str, draft: Draft) -> Misconception | None:
    """None for an option that no note tests. The teacher agent then asks its own question."""
    problem = draft.problem
    own = content_words(option) - content_words(f"{problem.question} {problem.answer}")
    for match, each in beliefs_like(belief, problem, draft.judges)[:MOST_BELIEFS]:
        is_on_it = own & content_words(" ".join([each.belief, *each.said]))
        if match > SAME_BELIEF and is_on_it and (counter := _checked(each.counter, draft)):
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
