"""The school's records: people, lessons, assignments and alerts."""
