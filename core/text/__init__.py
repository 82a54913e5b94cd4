"""Words, numbers and patterns: what every other package reads text with."""
