"""Chip values, colour-ups, schedules and the forecast. Pure."""
