"""The engines and judges behind the interfaces in `core.engine`."""

import logging
import os
import sys

# Nothing leaves the machine. transformers and bitsandbytes would both fetch code from the hub at
# every start, through the `kernels` package. Only transformers has a switch for that; with the
# package hidden, bitsandbytes uses its own kernel, and warns that it does.
os.environ["USE_HUB_KERNELS"] = "NO"
sys.modules["kernels"] = None  # type: ignore[assignment]
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# With ordinary pages, a third of a long pass on a CPU goes on faulting its tensors in.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
