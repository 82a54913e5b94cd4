"""Serves the scripted classroom, and again each time that it is killed: `FOLDER`.

Each life is a fork of a process that has imported everything, so that twenty of them are quick.
"""

import os
import sys
from pathlib import Path

from fastapi import FastAPI
from streamlit.components.v2.component_manager import BidiComponentManager

import harness.preloading  # noqa: F401
import ui.student.page
from harness.scripted import ScriptedModels, scripted_classroom
from ui.address import listen
from ui.server import serve

if __name__ == "__main__":
    # Laying out the page and scanning for Streamlit's plug-ins take seconds, and store nothing.
    ui.student.page.student_page = FastAPI
    BidiComponentManager.discover_and_register_components = lambda *_, **__: None
    port = 0
    while True:
        sock = listen("127.0.0.1", port)
        port = sock.getsockname()[1]
        if (child := os.fork()) == 0:
            serve(scripted_classroom(Path(sys.argv[1]), 0.02), ScriptedModels(), sock)
            os._exit(0)
        sock.close()
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            break
