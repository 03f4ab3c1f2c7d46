"""Chips and antes: the box, the schedule, the forecast, and colouring up."""
