"""Run as a module, this serves the demo as `--share` would, on loopback and scripted models."""

from core.research.demo.recording import read_recording
from harness.scripted import ScriptedModels
from tests.simulated import ScriptedSpeaker
from ui.address import listen
from ui.cli.demo import present


def hears_why_as_a_call_to_explain(prompt, line):
    return float(line.startswith("Why") and "asks someone to explain" in prompt)


if __name__ == "__main__":
    models = ScriptedModels()
    models.teacher = models.proxy = ScriptedSpeaker(hears_why_as_a_call_to_explain)
    models.judges.warm = lambda: None
    present(read_recording(), models, listen("127.0.0.1", 0), share=True, browser=False)
