"""Starts Meno. The same as `meno serve`, with the same options."""

import sys

from ui.cli import main

if __name__ == "__main__":
    main(["serve", *sys.argv[1:]])
