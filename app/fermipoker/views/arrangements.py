"""What the form of a new event says about its answers."""

from fermipoker.tournament.choices import Delivery, Format, Gathering
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker.views.formats import is_short, suggest_format
from fermipoker_words.messages import Message, tr

DELIVERY_NAMES = {
    Delivery.SCREEN: Message("Big screen"),
    Delivery.PHONES: Message("A phone a table"),
    Delivery.PAPER: Message("Paper"),
}
DELIVERY_NOTES = {
    Delivery.SCREEN: Message(
        "You reveal each step to the whole room, on a projector or this screen."
    ),
    Delivery.PHONES: Message("Each table reads from one phone, which needs Wi-Fi or a hotspot."),
    Delivery.PAPER: Message(
        "Each table gets its own printed questions. One table can use this screen."
    ),
}
GATHERING_NAMES = {
    Gathering.PAPER: Message("Pen and paper"),
    Gathering.DEVICE: Message("Pass a device round"),
    Gathering.PHONES: Message("Their own phones"),
}
NEEDS_STEPS = Message(
    "Guesses can be sealed only at questions that the screen or a table's phone shows."
)
CHIPS_NAMES = {True: Message("Real chips"), False: Message("None: bet on a screen")}


def delivery_note(delivery: Delivery, real_chips: bool) -> str:
    if real_chips or delivery is Delivery.PHONES:
        return DELIVERY_NOTES[delivery]()
    return tr("One table bets on this laptop. Several need a phone or tablet each, and Wi-Fi.")


def length_in_words(minutes: int | None) -> str:
    """Beside the times, so that a 9 that was meant as 21:00 stands out."""
    if not minutes:
        return ""
    hours, rest = divmod(minutes, 60)
    if hours < 2:
        return tr("{count} minute", "{count} minutes", count=minutes)
    if rest:
        return tr("{hours} h {minutes} min", hours=hours, minutes=rest)
    return tr("{count} hour", "{count} hours", count=hours)


def format_advice(
    chosen: Format | None, players: int, minutes: int | None, real_chips: bool = True
) -> str:
    """Names the suggested format where another is chosen, or where a head count would bring it."""
    if not players and chosen is None and not real_chips and is_short(minutes):
        return tr("Suggested for a class: {format}.", format=FORMAT_WORDS[Format.ESTIMATES].name)
    best = suggest_format(players, minutes, real_chips=real_chips).format
    if not players or chosen is None or chosen is best or not chosen.has_chips:
        return ""
    return tr(
        "Suggested for {count} player: {format}.",
        "Suggested for {count} players: {format}.",
        count=players,
        format=FORMAT_WORDS[best].name,
    )


def stakes_title(real_chips: bool) -> str:
    """The title of the page on which the chips and antes are planned."""
    return tr("Chips and antes") if real_chips else tr("Antes")


def planned_for(players: int, minutes: int | None) -> str:
    if players < 2:
        return tr("Say how many you expect…")
    if not minutes:
        return tr("For {count} player…", "For {count} players…", count=players)
    return tr(
        "For {count} player and {duration}…",
        "For {count} players and {duration}…",
        count=players,
        duration=length_in_words(minutes),
    )
