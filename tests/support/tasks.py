"""What the agenda offers."""

from fermipoker.prompts.agenda import agenda


def buttons(desk):
    """Words → commands."""
    return {button.words: button.commands for task in agenda(desk) for button in task.buttons}
