"""Reads the manual, and the commands that it is about."""

import re
import shlex
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from typer.main import get_command

from ui.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELLS = ("sh", "bash", "shell", "console")


def page_name(page):
    return page.name


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def inlines(page):
    return [part for block in blocks(page) for part in block.children or []]


def spans(page):
    """The text of each `code span`."""
    return [part.content for part in inlines(page) if part.type == "code_inline"]


def fences(page, *languages):
    return [
        each.content for each in blocks(page) if each.type == "fence" and each.info in languages
    ]


def section(page, heading):
    """Its Markdown, up to the next heading of any level."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)[1]


def rows(page, heading):
    """For each row of the section's table, the code spans in each cell."""
    lines = [line for line in section(page, heading).splitlines() if line.startswith("|")]
    return [[re.findall("`(.*?)`", cell) for cell in line.split("|")[1:-1]] for line in lines[2:]]


def shell_lines(page):
    """The words of each line in the page's shell blocks, and of a systemd unit's command."""
    scripts = [script.replace("\\\n", " ") for script in fences(page, *SHELLS)]
    for unit in fences(page, "ini"):
        scripts += re.findall("^ExecStart=(.*)", unit.replace("\\\n", " "), re.MULTILINE)
    lines = (shlex.split(line, comments=True) for each in scripts for line in each.splitlines())
    return [words for words in lines if words]


def meno_arguments(words):
    """What `meno` is given, however it is started. None for another program, and `./run test`."""
    match words:
        case ["python", "app.py", *arguments]:
            return ["serve", *arguments]
        case [program, *arguments] if Path(program).name == "meno":
            return arguments
        case [program, *arguments] if program.endswith("/run") and "test" not in "".join(
            arguments[:1]
        ):
            named = arguments and re.match("[^-]|--help|--version", arguments[0])
            return arguments if named else ["serve", *arguments]
    return None


@cache
def commands():
    """By their words, as ("train", "teacher"). `meno` itself is ()."""

    def under(words, command):
        yield words, command
        for name, each in getattr(command, "commands", {}).items():
            yield from under((*words, name), each)

    return dict(under((), get_command(app)))


def command_in(arguments):
    """The words that name the command."""
    return max((words for words in commands() if list(words) == arguments[: len(words)]), key=len)


def options_of(words):
    names = (name for each in commands()[words].params for name in each.opts + each.secondary_opts)
    return {name for name in names if name.startswith("--")}


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][\w-]*", text))
