"""The engines and judges behind the interfaces in `core.engine`."""

import logging
import os
import sys

# Nothing leaves the machine. transformers installs `kernels`, through which bitsandbytes would
# fetch code from the hub at every start; with it hidden, bitsandbytes uses its own and says so.
sys.modules["kernels"] = None  # type: ignore[assignment]
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
