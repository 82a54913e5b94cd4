"""One script for each figure in the docs."""
