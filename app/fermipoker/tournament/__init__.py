"""The state of an event, and the outcomes that change it. Pure."""
