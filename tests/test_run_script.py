"""`./run` with stand-ins for Python, laid out as on Linux and as on Windows."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

PYTHON = """#!/bin/sh
case "$2" in
  venv) mkdir -p "$3/{bin}" && cp "$0" "$3/{bin}/python" && cp "$0" "$3/{bin}/{pip}" ;;
esac
echo "$0 $*" >> "$CALLS"
"""
STORE_LINK = "#!/bin/sh\nexit 49\n"


@pytest.mark.parametrize(
    ("folder", "pip", "python3"), [("bin", "pip", PYTHON), ("Scripts", "pip.exe", STORE_LINK)]
)
def test_run_sets_up_once_and_then_runs_meno(tmp_path, folder, pip, python3):
    (root := tmp_path / "My Meno").mkdir()
    shutil.copy(Path(__file__).parents[1] / "run", root)
    (root / "requirements.txt").touch()
    for name, script in {"python3": python3, "python": PYTHON}.items():
        (tmp_path / name).write_text(script.format(bin=folder, pip=pip))
        (tmp_path / name).chmod(0o755)
    calls = tmp_path / "calls"
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "CALLS": str(calls)}
    for _ in range(2):
        subprocess.run([root / "run", "doctor"], env=env, check=True, capture_output=True)
    made = calls.read_text()
    assert (made.count("-m venv"), made.count("pip install")) == (1, 1)
    assert made.count(f"{root}/.venv/{folder}/python -P -m ui.cli doctor") == 2
