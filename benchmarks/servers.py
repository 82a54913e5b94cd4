"""Replies a minute for a class, with scores off: Meno's engine against another server's.

llama-server -m MODEL.gguf --parallel 30 --ctx-size 61440
python -m benchmarks.servers DIALOGUES --base-url http://127.0.0.1:8080/v1 --model MODEL
"""

import argparse
from contextlib import closing
from pathlib import Path

from benchmarks.lessons import Script, recorded_students, run, with_plans
from benchmarks.report import report
from core.problems.bank import starter_bank
from core.tutor.tutor import Tutor
from models.judges import LocalJudges
from models.local.loading import load_engine
from models.remote import RemoteEngine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", help="the model that the server runs, for Meno's engine to load")
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--turns", type=int, default=2)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    scripts = recorded_students(args.dialogues, args.students, args.turns)
    judges = LocalJudges()
    judges.warm()
    figures = {}
    with closing(load_engine(args.model)) as local, closing(RemoteEngine(args.base_url)) as remote:
        planned = with_plans(Tutor(local, judges), scripts)
        # Another class goes first, so that each of the server's slots has the shared prompt.
        earlier = [Script(problem, [""]) for problem in starter_bank().values()][: args.students]
        for name, engine in (("meno", local), ("server", remote)):
            tutor = Tutor(engine, judges)
            run(tutor, None, earlier, args.students)
            result = run(tutor, None, planned, args.students)
            if trouble := next((t.reply.trouble for t in result.turns if t.reply.trouble), None):
                raise SystemExit(f"{name}: {trouble}")
            figures[name] = {
                "replies_a_minute": result.turns_a_minute,
                "prepared_share": result.prepared_share,
            }
    ratio = figures["meno"]["replies_a_minute"] / figures["server"]["replies_a_minute"]
    report({"server_ratio": ratio, **figures}, args.json)


if __name__ == "__main__":
    main()
