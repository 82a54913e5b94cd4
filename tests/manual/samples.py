"""A small file of the right kind for each one that an example reads."""

import json
import subprocess

from core.spreadsheet import csv_bytes, xlsx_bytes
from core.store.upkeep import backups
from tests.simulated import made_up_lessons

PROBLEM = {
    "question": "Ana has 3 bags of 8 plums and eats 5. How many are left?",
    "answer": "19",
    "solution": "3 * 8 = 24. 24 - 5 = 19.",
}
TURNS = [
    {"student": "hi", "state": "a1", "teacher": "What is 3 times 8?"},
    {"student": "11", "state": "b6", "teacher": "How many plums are in one bag?"},
]


def provide(command, given, data):
    """Makes the inputs among `given`, the command's parsed parameters, that are not there yet."""
    for name, make in INPUTS.get(command, {}).items():
        for path in given[name] if isinstance(given[name], list | tuple) else [given[name]]:
            if path and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                make(path, given | {"data": data})


def _write(path, records, rows=None):
    if path.suffix == ".jsonl":
        path.write_text("".join(f"{json.dumps(each)}\n" for each in records))
    else:
        table = [list((rows or records)[0]), *([*row.values()] for row in rows or records)]
        path.write_bytes(
            xlsx_bytes({"Sheet": table}) if path.suffix == ".xlsx" else csv_bytes(table)
        )


def _bank(path, _):
    _write(path, [PROBLEM])


def _dialogues(path, _):
    _write(path, [{"id": "d1", "problem": PROBLEM, "turns": TURNS}])


def _coded_lessons(path, _):
    lessons = made_up_lessons()
    rows = [
        {"lesson": number, "role": line.role, "code": line.code, "text": line.text}
        for number, lesson in enumerate(lessons, 1)
        for line in lesson.utterances
    ]
    _write(path, [lesson.model_dump(mode="json") for lesson in lessons], rows)


def _notes(path, _):
    path.write_text("Puddles dry up in the sun. The water becomes a gas.")


def _folder(path, _):
    if not path.suffix:
        path.mkdir()


def _adapter(path, _):
    if path.name != "none":
        from peft import LoraConfig, get_peft_model

        from tests.tiny_model import tiny_qwen

        get_peft_model(tiny_qwen(16), LoraConfig(target_modules=["q_proj"])).save_pretrained(path)


def _backup(path, given):
    backups.back_up(given["data"], path)


def _certificate(path, given):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=meno"
    files = ["-out", path, "-keyout", given["key"]]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)


INPUTS = {
    ("serve",): {"problems": _bank, "certificate": _certificate},
    ("chat",): {"problems": _bank},
    ("problems", "import"): {"file": _bank},
    ("synthesize",): {"bank": _bank},
    ("audit",): {"file": _dialogues},
    ("evaluate",): {"reference": _dialogues, "replies": _dialogues, "adapter": _adapter},
    ("train", "teacher"): {"files": _dialogues},
    ("train", "consultant"): {"files": _dialogues},
    ("simulate",): {"fit": _coded_lessons, "notes": _notes},
    ("backup",): {"to": _folder},
    ("restore",): {"file": _backup},
}
