"""The wheel, installed away from the checkout. It borrows this environment's dependencies."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import packages_distributions

import pytest

from harness.serving import ROOT, Server

PACKAGES = ("assets", "core", "models", "ui")
BESIDE = ("pyproject.toml", "requirements.txt", "requirements-test.txt", "README.md", "LICENSE")


def files_in(folder):
    files = (file for package in PACKAGES for file in (folder / package).rglob("*"))
    return {f.relative_to(folder) for f in files if f.is_file() and "__pycache__" not in f.parts}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, wheels, target = map(tmp_path_factory.mktemp, ("source", "wheels", "installed"))
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package)
    for name in BESIDE:
        shutil.copy(ROOT / name, source)

    def pip(*arguments):
        command = [sys.executable, "-m", "pip", *arguments, "--quiet", "--no-deps", "--no-index"]
        subprocess.run(command, check=True)

    pip("wheel", "--no-build-isolation", "--wheel-dir", wheels, source)
    pip("install", "--target", target, *wheels.iterdir())
    return target


@pytest.fixture
def meno(installed, tmp_path, monkeypatch):
    """The installed command, for a new user, in a folder with a `models` package of its own."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "__init__.py").write_text("raise SystemExit('not Meno')")
    for name in ("MENO_DATA", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONPATH", str(installed))
    return ["sh", "-c", 'cd "$0" && exec "$@"', tmp_path, installed / "bin" / "meno"]


def test_the_wheel_has_every_file_of_the_source_and_the_licence(installed):
    assert files_in(installed) == files_in(ROOT)
    assert any(installed.glob("meno-*.dist-info/licenses/LICENSE"))


def test_data_goes_to_the_users_folder_and_text_is_utf8_on_a_western_windows(
    meno, installed, tmp_path
):
    (tmp_path / "quiz.jsonl").write_text(json.dumps({"question": "蜡烛是光源吗?", "answer": "是"}))
    windows = {"PYTHONIOENCODING": "cp1252", "PYTHONWARNDEFAULTENCODING": "1"}
    for command in (["import", "quiz.jsonl"], ["list"]):
        done = subprocess.run(
            [*meno, "problems", *command], env=os.environ | windows, capture_output=True
        )
        assert done.returncode == 0, done.stderr
        assert not re.search(rf"{re.escape(str(installed))}.*EncodingWarning", done.stderr.decode())
    assert "蜡烛是光源吗?" in done.stdout.decode() and "light-1" in done.stdout.decode()
    [database] = tmp_path.rglob("meno.db")
    assert database.is_relative_to(tmp_path / "home")


def test_the_installed_demo_serves_its_pages(meno):
    server = Server([*meno, "demo", "--no-browser", "--port", 0])
    try:
        with server.client() as http:
            for path in ("/demo", "/", "/teacher/"):
                assert "<html" in http.get(path).raise_for_status().text
    finally:
        assert server.stop() == 0


def test_the_requirements_are_what_the_source_imports():
    def plain(name):
        return re.sub("[_.]", "-", name.lower())

    imported = set()
    for file in (ROOT / name for name in files_in(ROOT) if name.suffix == ".py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {each.name.partition(".")[0] for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    needed = {
        plain(providers[name][0]) for name in imported - {*sys.stdlib_module_names, *PACKAGES}
    }
    # Those after the comment are needed by a library, on Meno's behalf.
    direct = (ROOT / "requirements.txt").read_text().partition("#")[0]
    assert needed == {plain(line.partition("==")[0]) for line in direct.split()}


def test_no_page_or_command_reaches_past_the_classroom_to_its_store_or_worker():
    reaching = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in (ROOT / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in ("store", "worker")
    ]
    assert reaching == []
