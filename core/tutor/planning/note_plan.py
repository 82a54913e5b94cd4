"""A plan from the teaching note on a problem's idea. Only the fit of each line is left to check."""

from collections.abc import Iterator

from core.marking.verdict import judge
from core.problems.plan import ENOUGH_STEPS, Misconception, Plan, Step
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words, tokens
from core.tutor.guard.guard import Guard, has_part_of_the_key, hinted
from core.tutor.notes import Note, by_likeness, covers, definition
from core.tutor.planning.draft import MOST_STEPS, Draft
from core.tutor.planning.idea_plan import LONGEST_ANSWER, behind_the_options
from core.tutor.reading.scene import Scene

SURE_FIT = 1.0
"""Below it, the model must find the note's idea a sound reason for the key."""
FACTS_IN_A_SUMMARY = 2
SAME_MEANING, SAME_BELIEF = 0.8, 0.7
"""Cosines."""


def note_plan(draft: Draft) -> Plan | None:
    """None if no note explains the problem in enough steps that keep the answer back."""
    for note in _explaining(draft):
        cases = note.steps or [each.counter for each in note.beliefs]
        ladder = [step for each in cases if (step := _checked(each, draft))]
        # A note on a neighbouring idea has good steps, which lead somewhere else.
        scene, suits = Scene(draft.problem), draft.opinions.suits
        ladder = [step for step in ladder if suits(scene, step.question) is not False]
        if len(ladder) >= ENOUGH_STEPS:
            return _plan(note, ladder, draft)
    return None


def _explaining(draft: Draft) -> Iterator[Note]:
    problem, why = draft.problem, wording(draft.problem.language)["questions"]["why"][0]
    answer = problem.answer or ""
    is_a_name = problem.options and not numbers_in(answer, problem.language)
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
        return [] if draft.problem.is_in_numbers else known
    cases = [*ladder, *(each.counter for each in known)]
    tested = (_tested(each, known, cases, draft) for each in behind_the_options(draft))
    return list(filter(None, tested))


def _tested(
    found: tuple[str, str], known: list[Misconception], cases: list[Step], draft: Draft
) -> Misconception | None:
    """None for an option that nothing here tests. The teacher agent then asks its own question."""
    (option, belief), problem = found, draft.problem
    own = content_words(option) - content_words(f"{problem.question} {problem.answer}")
    if meaning := definition(option, [note for _, note in draft.notes]):
        asked = wording(problem.language)["fits_the_question"].format(meaning=meaning)
        step = Step(question=asked, answer="no", wrong=("yes",), from_solution=True)
        counter = _checked(step, draft)
        return Misconception(answer=option, belief=belief, counter=counter) if counter else None
    for each in known:
        if own and own <= content_words(f"{each.belief} {each.answer}"):
            return each.model_copy(update={"answer": option})
    counters = [step for step in cases if own and own <= content_words(step.question)]
    alike = by_likeness(belief, known, lambda each: each.belief, draft.judges)
    counters += [each.counter for cosine, each in alike if cosine > SAME_BELIEF]
    return Misconception(answer=option, belief=belief, counter=counters[0]) if counters else None


def _summary(note: Note, draft: Draft) -> str:
    """The teacher's solution, or else the note's lines that bear most on this question."""
    problem, judges = draft.problem, draft.judges
    answer = (problem.answer or "").rstrip(".。")
    stated, told = wording(problem.language)["summary"].format(answer=answer), [answer]
    lines = [note.idea, *note.facts]
    for _, line in by_likeness(f"{problem.question} {answer}", lines, str, judges):
        if by_likeness(line, told, str, judges)[0][0] < SAME_MEANING:
            told.append(line)
    # A written key is half the explanation already.
    count = FACTS_IN_A_SUMMARY - (len(tokens(answer)) > LONGEST_ANSWER)
    facts = sorted(told[1:][:count], key=lines.index)
    return joined(problem.language, stated, *([problem.solution] if problem.solution else facts))
