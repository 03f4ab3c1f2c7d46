"""The organizer's window and the big screen."""
