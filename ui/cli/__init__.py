"""The `meno` command."""

import sys

import typer

from core.errors import MenoError
from ui.cli.audit import audit
from ui.cli.chat import chat
from ui.cli.doctor import doctor
from ui.cli.serve import password, serve

app = typer.Typer(
    help="Meno, a Socratic tutor that a school runs on one GPU.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (serve, chat, audit, doctor, password):
    app.command()(command)


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="meno")
    except MenoError as error:
        sys.exit(f"meno: {error}")
