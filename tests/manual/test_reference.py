"""The manual lists the commands, options, routes, formats and names that the code has."""

import re
from pkgutil import resolve_name
from types import SimpleNamespace

import pytest
from fastapi.routing import iter_route_contexts

from core.marking.judgement import Verdict
from core.problems.problem import Form, Kind, Problem
from core.store.database import Database
from core.tutor.audit import Check, Transcript
from core.tutor.dialogue import Alert
from core.tutor.record import TurnRecord
from harness.scripted import scripted_classroom
from tests.manual.reading import (
    ROOT,
    command_in,
    commands,
    options_of,
    rows,
    section,
    spans,
)

COMMANDS = "docs/commands.md"
API = "docs/api.md"


def first_column(page, heading):
    return {name for names, *_ in rows(page, heading) for name in names}


def test_the_commands_and_their_options_are_as_listed():
    listed = {
        command_in(usage.split()[1:]): set(options)
        for [usage], _, options in rows(COMMANDS, "Commands")
    }
    real = [words for words, command in commands().items() if not hasattr(command, "commands")]
    assert listed == {words: options_of(words) for words in real}


@pytest.mark.parametrize("words", commands(), ids=" ".join)
def test_help_explains_every_option(words):
    command = commands()[words]
    assert command.help
    assert [each.name for each in command.params if not each.help] == []


def test_the_variables_are_as_listed():
    source = [file for top in ("core", "models", "ui") for file in (ROOT / top).rglob("*.py")]
    text = "".join(file.read_text(encoding="utf-8") for file in source)
    listed = {name for _, names, *_ in rows(COMMANDS, "Shared options") for name in names}
    assert listed == set(re.findall(r'"(MENO_[A-Z_]+)"', text))


def test_the_routes_are_as_listed(tmp_path):
    from ui.demo import demo_routes
    from ui.server import application

    classroom = scripted_classroom(tmp_path)
    app = application(classroom, None, [demo_routes(SimpleNamespace(classroom=classroom), False)])
    real = [
        f"{method} {route.path}"
        for route in iter_route_contexts(app.routes)
        for method in route.methods or []
    ]
    listed = [span for span in spans(ROOT / API) if re.match("[A-Z]+ /", span)]

    def shapes(routes):
        return {re.sub(r"{\w+}", "{}", route.partition("?")[0]).rstrip("/") for route in routes}

    assert shapes(listed) == shapes([*real, "GET /"])


def test_the_python_names_that_are_offered_exist():
    names = first_column(API, "From Python")
    assert names and all(resolve_name(name) for name in names)


def test_the_turn_record_is_as_listed():
    assert first_column(COMMANDS, "The turn record") == set(TurnRecord.model_fields)
    values = {names[0]: set(values) for names, values in rows(COMMANDS, "The turn record")}
    assert (values["verdict"], values["alert"]) == (set(Verdict), set(Alert))


@pytest.mark.parametrize(
    ("page", "heading", "values"),
    [
        (COMMANDS, "audit", Check),
        ("docs/marking.md", "Kinds of key", Kind),
        ("docs/marking.md", "The form of an answer", Form),
    ],
)
def test_every_value_of_a_choice_is_listed(page, heading, values):
    assert first_column(page, heading) == set(values)


def test_a_problems_fields_are_as_listed():
    assert first_column("docs/problem-format.md", "A problem") == set(Problem.model_fields)


@pytest.mark.parametrize(
    ("page", "heading", "kind"),
    [(COMMANDS, "A dialogue", Transcript), ("docs/problem-format.md", "A problem", Problem)],
)
def test_each_formats_example_is_read(page, heading, kind):
    example = re.search("```json\n(.*)\n```", section(page, heading))[1]
    assert kind.model_validate_json(example).id


def test_the_stored_formats_version_is_as_listed(tmp_path):
    *_, last = Database(tmp_path).rows("SELECT name FROM _sqlite_migrations ORDER BY name")
    assert f"now `{last['name']}`" in section(COMMANDS, "The database")


def test_every_model_that_meno_picks_has_its_licence_stated():
    from models import judges
    from models.local.loading import DEFAULT_MODELS
    from ui.startup import SMALL_PROXY

    picked = {judges.EMBEDDER, judges.ENGLISH_ENTAILER, judges.ENTAILER, SMALL_PROXY}
    assert first_column("docs/school-it.md", "Licences") == picked | {*DEFAULT_MODELS.values()}
