"""`meno serve` and `meno password`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from core.classroom.accounts import Accounts
from core.classroom.drafting import Drafter
from core.classroom.first_run import FIRST_TEACHER
from core.errors import MenoError
from core.problems.bank import read_bank, starter_bank
from core.store.store import Store
from ui.address import Certificate, checked_address, listen
from ui.cli import options
from ui.data_folder import only_server, open_classroom, with_database
from ui.startup import DATA, PATIENCE, Models, Settings


def serve(
    host: Annotated[str, Option(help="0.0.0.0 lets the school's network in.")] = "127.0.0.1",
    port: options.Port = options.PORT,
    data: options.Data = DATA,
    certificate: Annotated[
        Path | None, Option(help="Serve HTTPS with this PEM certificate and its chain.")
    ] = None,
    key: Annotated[Path | None, Option(help="The certificate's private key.")] = None,
    address: Annotated[
        str | None, Option(help="The address for links and QR codes, if Meno has a name.")
    ] = None,
    problems: Annotated[
        Path | None, Option(help="A JSON Lines file of problems to offer beside the starter bank.")
    ] = None,
    model: options.Model = None,
    memory: options.Memory = None,
    patience: options.Patience = PATIENCE,
    base_url: options.BaseUrl = None,
    planner_model: options.PlannerModel = None,
    proxy_model: options.ProxyModel = None,
    adapter: options.Adapter = None,
    consultant: options.Consultant = None,
    drafts: options.Drafts = None,
) -> None:
    """Start the student page, the dashboard and the HTTP API."""
    # There is no --method here: a child is never sent a reply that the guard has not checked.
    settings = Settings(
        model,
        memory_gb=memory,
        patience=patience,
        base_url=base_url,
        planner_model=planner_model,
        proxy_model=proxy_model,
        adapter=adapter,
        consultant=consultant,
        drafts=drafts,
    )
    # Whatever can be refused is refused before the slow part, which is loading the models.
    if key and not certificate:
        raise MenoError("--key needs its certificate. Give that with --certificate.")
    https = Certificate(certificate, key) if certificate else None
    address = checked_address(address) if address else None
    built_in = starter_bank() | (read_bank(problems) if problems else {})
    with listen(host, port) as sock, only_server(data), Models(settings) as models:
        store = Store(data)
        from ui import server

        with open_classroom(models, store, built_in) as classroom:
            models.judges.warm()
            classroom.catch_up()
            drafter = Drafter(
                classroom.bank,
                models.planner,
                models.judges,
                lambda: classroom.status().waiting > 0,
            )
            with closing(drafter):
                server.serve(classroom, models, sock, certificate=https, address=address)


def password(
    name: Annotated[
        str, Argument(help="The teacher. A new name makes a new account.", show_default=False)
    ] = "",
    data: options.Data = DATA,
) -> None:
    """Print a new password for a teacher. It signs their browsers out."""
    accounts = Accounts(Store(with_database(data)))
    if teacher := accounts.named(name):
        print(f"{teacher.name} is signed out everywhere, and has a new password:", file=sys.stderr)
        print(accounts.reset_password(teacher))
    elif name.strip() or not accounts.teachers():
        teacher, made = accounts.add(name.strip() or FIRST_TEACHER)
        print(f"{teacher.name} has a new account, with this password:", file=sys.stderr)
        print(made)
    else:
        names = ", ".join(f'"{each.name}"' for each in accounts.teachers())
        raise MenoError(f"Whose password? Give one of these names: {names}.")
