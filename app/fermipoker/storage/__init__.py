"""The event file and the question library, in SQLite."""
