"""Looking after the file: backups, retention, and making a deletion final."""
