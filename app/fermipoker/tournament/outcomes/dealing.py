"""Hands are dealt on the screen."""
