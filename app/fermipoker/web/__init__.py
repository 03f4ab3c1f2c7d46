"""Pages for phones at the tables and for any browser in the room."""
