"""The words that invite people, to edit, paste into a message or print as a poster."""

from fermipoker_words.messages import Message, tr

POKER = (
    Message(
        "How many bricks are in this building? Nobody knows, but would you bet that your guess "
        "is the best at the table?"
    ),
    Message(
        "Fermi Poker is poker with estimates for cards. You write down a secret guess, hear two "
        "hints, and bet, bluff or fold along the way."
    ),
    Message(
        "You need no poker and no trivia: we explain the rules in five minutes and start with a "
        "practice question. The chips are only for keeping score, and no money is involved."
    ),
)


ESTIMATES = (
    Message("How many bricks are in this building? Nobody knows, but you can work it out roughly."),
    Message("Everybody guesses, hears two hints, and guesses once more. The best guesses win."),
    Message("You need no trivia, and we explain it all in two minutes."),
)


def details(day: str, hours: str, venue: str, link: str) -> list[str]:
    """The lines that a poster leaves out of its text, because it shows them large."""
    when = ", ".join(filter(None, (day, hours)))
    facts = (
        when and tr("When: {when}", when=when),
        venue and tr("Where: {venue}", venue=venue),
        link and tr("More: {link}", link=link),
    )
    return list(filter(None, facts))


def default_text(
    event: str = "",
    day: str = "",
    hours: str = "",
    venue: str = "",
    link: str = "",
    game: tuple[Message, ...] = POKER,
) -> str:
    """The first line is the headline, and an empty line separates paragraphs."""
    paragraphs = (
        event or "Fermi Poker",
        *map(str, game[:-1]),
        "\n".join(details(day, hours, venue, link)),
        game[-1](),
        tr("Come alone or bring a friend."),
    )
    return "\n\n".join(filter(None, paragraphs))
