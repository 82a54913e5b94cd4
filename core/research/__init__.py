"""The papers' other methods, and review by annotators."""
