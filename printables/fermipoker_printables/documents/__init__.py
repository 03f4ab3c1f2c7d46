"""The documents. Each turns its part of a kit into pages."""
