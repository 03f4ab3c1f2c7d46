"""The rules in about five minutes, to be read aloud."""

from fermipoker.paper import facts
from fermipoker.tournament.event import Event
from fermipoker_printables.content import Antes, PrintedChip, Rules
from fermipoker_printables.documents import wording
from fermipoker_printables.documents.handout import Handout, Section
from fermipoker_printables.documents.teaching_text import FERMI, TRICK
from fermipoker_words.messages import Message, tr


def script(event: Event) -> Handout:
    return _handout(event, _welcome(), *_poker(event, facts.rules(event)))


def lesson_script(event: Event) -> Handout:
    named = " ".join((tr("This game is named after Enrico Fermi."), FERMI()))
    game = Section(tr("How it goes"), facts.rules(event).course.speech)
    return _handout(event, Section(tr("Welcome"), (named,)), game)


def _handout(event: Event, welcome: Section, *game: Section) -> Handout:
    return Handout(
        tr("The rules, to read aloud"), (welcome, _estimate(facts.example(event)), *game)
    )


def _welcome() -> Section:
    welcome = (
        " ".join((tr("Welcome to Fermi Poker, named after Enrico Fermi."), FERMI())),
        tr(
            "The game is poker, except that you hold an estimate instead of cards. I will ask "
            "things that nobody here knows, and you will work out roughly what the answer must "
            "be. No calculators and no phones for looking things up. The chips are not money."
        ),
    )
    return Section(tr("Welcome"), welcome, tr("Wait until everyone has a seat and a pen."))


def _estimate(example: facts.Example) -> Section:
    errors = tr("Some of those will be too high and some too low, and the errors tend to cancel.")
    worked = (
        tr("Here is how you might think. The question is: {question}", question=example.question),
        *example.steps,
        tr("And the answer is {answer}.", answer=example.answer),
        f"{TRICK} {errors}",
    )
    source = example.source and tr("If anyone asks, the source is: {source}", source=example.source)
    return Section(tr("An estimate"), worked, source)


def _poker(event: Event, rules: Rules) -> tuple[Section, ...]:
    settings, (antes, chips) = event.settings, facts.stakes(event)
    practice = tr(
        "It is all on your rule sheet, and easier done than said. So we start with a practice "
        "question. It counts for nothing, and all chips go back afterwards. Any questions?"
    )
    pen = "" if settings.seals_guesses else tr("Hold up a pen and paper.")
    marker = tr("Hold up whatever marks the first to act.") if settings.real_chips else ""
    each_chip = tr("Hold up each chip as you name it.") if chips else ""
    return (
        Section(tr("Your guess"), _guessing(rules), pen),
        Section(tr("The betting"), _betting(rules), marker),
        Section(tr("Who takes the pot"), _showdown(rules)),
        Section(tr("The tournament"), _tournament(rules, antes, chips), each_chip),
        Section(tr("Practice"), (practice,)),
    )


def _guessing(rules: Rules) -> tuple[str, ...]:
    pay = tr("Before each question, everyone pays a small stake into the pot: the ante.")
    if rules.blinds:
        pay = tr(
            "Before each question, two of you pay into the pot. The player to the right of the "
            "first to act pays the big blind, and the next to the right pays half of it. To stay "
            "in, the others must match the big blind."
        )
    what = {
        "range": tr(
            "Then the question is read, and you secretly write a range: a low number and a high "
            "number."
        ),
        "single": tr("Then the question is read, and you secretly write one number."),
        "power": tr(
            "Then the question is read, and you secretly write one power of ten: ten, a hundred, "
            "a thousand, and so on."
        ),
    }[rules.guess]
    mirror = tr(
        "You each have one Mirror card for the whole game. Lay it down and write another "
        "player’s name instead of a guess, and their guess becomes yours, unseen. If you show at "
        "the end, they must too, even if they folded. If two of you mirror each other, neither "
        "has a guess."
    )
    fixed = tr("Once the betting starts, you cannot change it.")
    return pay, f"{what} {fixed} {wording.guess_clock(rules)}", mirror if rules.mirror else ""


def _betting(rules: Rules) -> tuple[str, ...]:
    marker = tr(
        "The marker shows who is first to act, and moves one seat to the left with each question. "
        "Whoever has it opens every round, going clockwise."
    )
    no_bet = tr(
        "If nobody has bet, you may check, which is to pass, or you may bet, at least the ante."
    )
    if rules.blinds:
        no_bet = tr(
            "If nobody has bet, you may check, which is to pass, or you may bet, at least the big "
            "blind."
        )
    a_bet = tr(
        "If somebody has bet, you may call, which is to match it, raise by at least as much "
        "again, or fold and give up this pot."
    )
    return (
        tr(
            "There are four rounds of betting: after the question, after the first hint, after "
            "the second hint, and after the answer. Yes, after the answer: by then you know how "
            "good your guess is, but nobody else does. You may bluff."
        ),
        tr(
            "Listen to each hint and work the estimate again in your head. You can’t change what "
            "you wrote, but you can change what you bet on it. And watch the others: their bets "
            "tell you how sure they are, or how sure they want to look."
        ),
        f"{wording.FIRST_TO_ACT[rules.first_to_act]} {marker}",
        f"{no_bet} {a_bet}",
        tr(
            "Too few chips to call? Push in what you have: that is going all-in. You are still "
            "in the running, but nobody pays you more than your own stake."
        ),
    )


def _showdown(rules: Rules) -> tuple[str, ...]:
    if rules.guess == "range":
        best = tr(
            "The narrowest range that holds the answer wins. So a wide range is safe, but easy "
            "to beat. If no range holds it, the one whose middle is nearest wins."
        )
        ratio = tr(
            "We measure a range by high divided by low: 100 to 200 is narrower than 1 to 10."
        )
    else:
        best = tr("The guess nearest to the answer wins.")
        ratio = tr("We measure by ratio: twice too high is exactly as good as half the answer.")
    return (
        " ".join((tr("After the last round, everyone who is still in shows their guess."), best)),
        ratio if rules.log_scale else "",
        tr("A tie splits the pot. If all the others fold, you win without showing anything."),
    )


def _tournament(rules: Rules, antes: Antes, chips: tuple[PrintedChip, ...]) -> tuple[str, ...]:
    levels = antes.levels
    values = " ".join(
        tr("{colour} is worth {value}.", colour=chip.name, value=chip.value) for chip in chips
    )
    stake = (
        Message("The big blind starts at {chips}.")
        if rules.blinds
        else Message("The ante starts at {chips}.")
    )
    rises = (
        tr("The level rises whenever I say so.")
        if antes.rise == "hand"
        else wording.RISE[antes.rise]()
    )
    return (
        " ".join((tr("You start with {chips}.", chips=rules.stack), values)),
        f"{stake(chips=levels[0].ante)} {rises if levels[1:] else ''}",
        *rules.course.speech,
    )
