"""Where the event no longer fits the paper that was printed for it."""

from collections.abc import Iterator

from fermipoker.desk.chip_plan import chip_plan_if_any
from fermipoker.tournament.chips import Box, by_value
from fermipoker.tournament.choices import Delivery, FormatPlan, Pace
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.printed import PrintedRules
from fermipoker.tournament.settings import Settings
from fermipoker.views.format_words import FORMAT_WORDS
from fermipoker_words.messages import tr


def leads_from_the_screen(settings: Settings) -> bool:
    return settings.delivery is Delivery.SCREEN or settings.pace is Pace.TOGETHER


def questions_on_paper(settings: Settings) -> bool:
    """A room that plays together reads from the big screen, unless that only cues the paper."""
    on_screen = leads_from_the_screen(settings)
    return settings.delivery is not Delivery.PHONES and (settings.cue_cards or not on_screen)


def is_open_ended(event: Event) -> bool:
    return event.settings.hard_stop is None and format_of(event).eliminates


def ends_with_its_paper(event: Event) -> bool:
    """Paper holds the usual two hours and a little more, which a knockout often outlasts."""
    return is_open_ended(event) and questions_on_paper(event.settings)


def rules_to_print(event: Event) -> PrintedRules:
    settings = event.settings
    chips = chip_plan_if_any(event)
    shaping = {name: getattr(settings, name) for name in FORMAT_WORDS[settings.format].fields}
    plan = FormatPlan(settings.format, **shaping)
    return PrintedRules(
        settings.variants, event.schedule, settings.stack, chips, plan, settings.hard_stop
    )


def tables_with_packs(event: Event) -> list[int]:
    packs, decks = event.printed.packs, [deck.fingerprint for deck in event.decks]
    fitting = {table for table, pack in packs.items() if pack == decks[event.deck_number(table)]}
    return sorted(fitting.difference(event.without_decks(packs)))


def outdated_decks(event: Event) -> list[int]:
    return [number for number, deck in enumerate(event.decks) if deck.paper_outdated]


def tables_without_packs(event: Event) -> list[int]:
    """The tables that lack printed questions."""
    if not (questions_on_paper(event.settings) and event.printed.packs):
        return []
    spares = event.printed.packs if event.phase is Phase.BEFORE else ()
    return sorted({*_tables(event), *spares} - {*tables_with_packs(event), *event.kept_tables})


def tables_without_numbers(event: Event) -> list[int]:
    """Those that have none, while others do."""
    return sorted(_tables(event) - event.printed.codes.keys()) if event.printed.codes else []


def tables_without_codes(event: Event) -> list[int]:
    """Those whose numbers were printed before the phones were on. A mere spare needs none."""
    codes, floor = event.printed.codes if event.links.wanted else {}, event.settings.floor
    needed = {*event.floor.tables, *range(1, floor.tables_for(event.head_count) + 1)}
    return sorted(table for table in needed & codes.keys() if not codes[table])


def rule_sheet_faults(event: Event) -> Iterator[str]:
    if (was := event.printed.rules) is None:
        return
    now = rules_to_print(event)
    if was.stack != now.stack or (was.chips and _values(was.chips) != _values(now.chips)):
        yield tr("The chips have changed since the rule sheets were printed.")
    if was.antes != now.antes:
        yield tr("The antes have changed since the rule sheets were printed.")
    if was.variants != now.variants:
        yield tr("The variants have changed since the rule sheets were printed.")
    if was.plan and (was.plan, was.hard_stop) != (now.plan, now.hard_stop):
        yield tr("The format or the end time has changed since the rule sheets were printed.")


def _tables(event: Event) -> set[int]:
    """Before the draw, those that it would make."""
    return set(event.floor.tables or range(1, event.settings.floor.tables_for(event.playing) + 1))


def _values(box: Box) -> list[tuple[str, int, int]]:
    return [(colour.name, colour.value, colour.each) for colour in by_value(box)]
