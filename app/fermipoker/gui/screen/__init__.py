"""The big screen: what the room sees, and the page that controls it."""
