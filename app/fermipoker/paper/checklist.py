"""What to get, print and set up, for this event's size and way of playing."""

from collections.abc import Iterator

from fermipoker.desk.printed_paper import leads_from_the_screen, questions_on_paper
from fermipoker.paper.course import course
from fermipoker.paper.documents import as_sheets, players_to_print_for, tables_to_print_for
from fermipoker.rules.variants import GuessClock
from fermipoker.tournament.event import Event
from fermipoker_printables.content import PrintedChip
from fermipoker_printables.documents.handout import Handout, Section
from fermipoker_words.messages import figure, tr


def checklist(event: Event, chips: tuple[PrintedChip, ...]) -> Handout:
    players, tables = players_to_print_for(event), len(tables_to_print_for(event))
    size = tr(
        "For {players} at {count} table.",
        "For {players} at {count} tables.",
        players=tr("{count} player", "{count} players", count=players),
        count=tables,
    )
    start = (
        tr("Check the players in and draw the seats"),
        tr("Read the script aloud"),
        tr("Play the practice question, then put all chips back as they were")
        if event.settings.real_chips
        else tr("Play the practice question"),
        tr("Start the clock"),
    )
    sections = (
        Section("", (), size),
        Section(tr("A week before"), (tr("Book the room and send the announcement"),)),
        Section(tr("Buy or borrow"), tuple(_to_get(event, chips, players, tables))),
        Section(tr("Print", context="heading of what to print"), tuple(_to_print(event, players))),
        Section(tr("Set up the room"), tuple(_to_set_up(event, chips, players))),
        Section(tr("When the players arrive"), start),
        Section(tr("During play"), course(event).duties),
    )
    return Handout(tr("Host’s checklist"), sections, to_tick=True)


def _to_get(
    event: Event, chips: tuple[PrintedChip, ...], players: int, tables: int
) -> Iterator[str]:
    settings = event.settings
    if needed := _colours(chips, players):
        yield tr("Poker chips: {chips}, and the rest as the bank", chips=needed)
    elif settings.real_chips:
        yield tr("Poker chips")
    yield tr(
        "{count} pen, and scrap paper or small whiteboards for guesses",
        "{count} pens, and scrap paper or small whiteboards for guesses",
        count=players + tables,
    )
    yield tr(
        "{tables} and {chairs}, with room to write unseen",
        tables=tr("{count} table", "{count} tables", count=tables),
        chairs=tr("{count} chair", "{count} chairs", count=players),
    )
    if settings.real_chips:
        yield tr("For each table, any small object to mark who is first to act")
    if leads_from_the_screen(settings):
        yield tr("The laptop and its charger, a projector and its cable")
    else:
        yield tr("The laptop and its charger")
    if settings.guess_on_phones:
        yield tr("A phone for each player, and one Wi-Fi for them all")
    elif event.needs_phones:
        yield tr("A phone for each table, and one Wi-Fi for them all")
    if questions_on_paper(settings) and not as_sheets(event):
        yield tr("Scissors, and a rubber band for each deck")
    if questions_on_paper(settings) and settings.variants.guess_clock is not GuessClock.OFF:
        yield tr(
            "{count} timer for the guess clock", "{count} timers for the guess clock", count=tables
        )


def _to_print(event: Event, players: int) -> Iterator[str]:
    settings, on_paper = event.settings, questions_on_paper(event.settings)
    if on_paper and as_sheets(event):
        yield tr(
            "A pack of question sheets for each table. Let the printer finish, then part the "
            "pile at the covers"
        )
    elif on_paper and settings.host_plays:
        yield tr(
            "A deck of cards for each table, cut and stacked in order, by somebody who is not "
            "playing"
        )
    elif on_paper:
        yield tr("A deck of cards for each table, cut and stacked in order")
    if event.needs_phones:
        yield tr("Each table’s number with its QR code, once Phones is on")
    yield tr("A rule sheet for each table")
    if settings.variants.mirror:
        yield tr("{count} Mirror card, cut out", "{count} Mirror cards, cut out", count=players)
    with_key = on_paper and not settings.host_plays
    yield tr("For you: the script and the answer key") if with_key else tr("For you: the script")


def _to_set_up(event: Event, chips: tuple[PrintedChip, ...], players: int) -> Iterator[str]:
    settings = event.settings
    if leads_from_the_screen(settings):
        yield tr("Open the big screen, and check it from the back of the room")
    if event.needs_phones:
        yield tr("Turn on Phones, and scan one table’s code to try it")
    if questions_on_paper(settings) and as_sheets(event):
        yield tr("Lay each pack of question sheets on the table that it names, cover up")
    elif questions_on_paper(settings):
        yield tr("Lay each deck on the table that it names, closed")
    if settings.real_chips:
        stacks = tr(
            "Count out {count} stack of {chips}: {colours}",
            "Count out {count} stacks of {chips}: {colours}",
            count=players,
            chips=settings.stack,
            colours=_colours(chips, 1),
        )
        yield stacks if chips else tr("Count out equal stacks")
        yield tr("Keep the bank beside you")
    yield tr("Plug in the laptop")


def _colours(chips: tuple[PrintedChip, ...], stacks: int) -> str:
    return ", ".join(f"{figure(one.each * stacks)} {one.name}" for one in chips if one.each)
