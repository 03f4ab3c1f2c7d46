"""Phrases that several documents share, so that they agree with each other."""

from fermipoker_printables.content import Rules
from fermipoker_words.messages import Message, tr

FIRST_TO_ACT = {
    "youngest": Message("The very first turn goes to the youngest player at the table."),
    "random": Message("The very first turn goes to a player drawn at random."),
    "picked": Message("The very first turn goes to the player whom the host names."),
}
START_TITLE = {
    "clock": Message("From minute"),
    "questions": Message("From question"),
    "hand": Message("Level"),
}
RISE = {
    "clock": Message("The level rises by the clock."),
    "questions": Message("The level rises as the questions go by."),
    "hand": Message("The level rises whenever the host says so."),
}


def stake_title(rules: Rules) -> str:
    return tr("Blinds") if rules.blinds else tr("Ante")


def guess_clock(rules: Rules) -> str:
    if rules.guess_clock == "after-half":
        return tr(
            "When half the table has written, the others have {count} second left.",
            "When half the table has written, the others have {count} seconds left.",
            count=rules.guess_seconds,
        )
    if rules.guess_clock == "fixed":
        return tr(
            "You have {count} second to write, counted from when the question is shown.",
            "You have {count} seconds to write, counted from when the question is shown.",
            count=rules.guess_seconds,
        )
    return ""
