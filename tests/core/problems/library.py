"""A tiny library in OATutor's layout. Its problems were written for these tests."""

import json

from tests.core.problems.banks import read, zipped

LICENCE = "https://example.org/by <CC BY 4.0>"
BY_HELPERS = {"oer": "https://example.org/hints <Hint Club>", "license": LICENCE}


def tell(text):
    return {"type": "hint", "text": text, **BY_HELPERS}


def ask(text, answer, **more):
    return {"type": "scaffold", "text": text, "hintAnswer": [answer], **BY_HELPERS, **more}


def part(question, answer, *hints, **more):
    return {"stepTitle": question, "stepAnswer": [answer], "problemType": "TextBox", **more}, hints


def problem_files(name, *parts, **fields):
    own = {
        "title": "Solve the equation",
        "oer": "https://example.org/book <A Small Book>",
        "license": LICENCE,
        "lesson": "2.1 Balancing",
        "courseName": "Algebra",
    }
    files = {f"content-pool/{name}/{name}.json": own | fields}
    for letter, (step, hints) in zip("abcdef", parts, strict=False):
        folder = f"content-pool/{name}/steps/{name}{letter}"
        files[f"{folder}/{name}{letter}.json"] = step
        files[f"{folder}/tutoring/{name}{letter}DefaultPathway.json"] = hints
    return {path: json.dumps(content) for path, content in files.items()}


def read_part(*arguments, **more):
    """The reading of a library that has this one part."""
    return read("library.zip", zipped(problem_files("one", part(*arguments, **more))))


BALANCING = part(
    "$$11x+6=83$$",
    "$$7$$",
    tell("Keep the two sides level."),
    ask("Take $$6$$ off both sides.", "$$11x=77$$"),
    ask("Share both sides by $$11$$.", "$$x=7$$"),
    ask("Is $$11\\left(7\\right)+6$$ equal to $$83$$?", "Yes"),
)
LIBRARY = {
    **problem_files("level10", part("$$\\frac{2}{9} y=4$$", "$$18$$")),
    **problem_files("level2", BALANCING, part("$$13n=-39$$", "$$-3$$")),
    "skillModel.json": json.dumps({"level2a": ["keep_sides_level", "undo_adding"]}),
}
