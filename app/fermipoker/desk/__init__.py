"""The one way to change an event."""
