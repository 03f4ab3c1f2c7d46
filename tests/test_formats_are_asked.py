"""A format is one object in each layer that it affects, and no other code knows it by name."""

import ast
import re
from pathlib import Path

import pytest

import fermipoker
from fermipoker.paper.course import COURSES
from fermipoker.planning.forecasting.simulated_room import SIMULATED_ROOMS
from fermipoker.tournament.choices import Format
from fermipoker.tournament.formats.choice import FORMATS
from fermipoker.views.format_words import FORMAT_WORDS

LAYERS = {
    "tournament/formats/choice.py": FORMATS,
    "views/format_words.py": FORMAT_WORDS,
    "planning/forecasting/simulated_room.py": SIMULATED_ROOMS,
    "paper/course.py": COURSES,
}
NAMES = {type(rules).__name__ for rules in FORMATS.values()}
NAMES |= {f"Format.{kind.name}" for kind in Format}


def format_tests(source):
    """The lines that compare with, match on, or look something up by a particular format."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=ast.Attribute(attr="format"), comparators=[ast.Constant()]):
                yield node.lineno
                continue
            case ast.Compare() | ast.MatchValue() | ast.MatchClass():
                parts = [node]
            case ast.Call(func=ast.Name(id="isinstance")):
                parts = node.args[1:]
            case ast.Dict():
                parts = filter(None, node.keys)
            case _:
                continue

        names = (
            n for part in parts for n in ast.walk(part) if isinstance(n, ast.Name | ast.Attribute)
        )
        if any(ast.unparse(name) in NAMES for name in names):
            yield node.lineno


@pytest.mark.parametrize("layer", LAYERS)
def test_every_layer_has_every_format(layer):
    simulated = LAYERS[layer] is SIMULATED_ROOMS  # only chips make an evening's length uncertain
    assert set(LAYERS[layer]) == {kind for kind in Format if kind.has_chips or not simulated}


def test_nothing_tests_which_format_this_is():
    root = Path(fermipoker.__file__).parent
    found = {
        path.relative_to(root).as_posix(): len(lines)
        for path in root.rglob("*.py")
        if (lines := list(format_tests(path.read_text("utf-8"))))
    }
    # Each layer has its one table, and Format answers the event twice, as the rules import that.
    assert found == dict.fromkeys(LAYERS, 1) | {"tournament/choices.py": 2}


@pytest.mark.parametrize(
    "source",
    [
        "settings.format is Format.ROUNDS",
        "kind in (Format.TABLES, Format.SHOOTOUT)",
        "settings.format == 'rounds'",
        "isinstance(rules, Rounds | Shootout)",
        "{Format.ROUNDS: 1}.get(kind)",
        "match kind:\n case Format.ROUNDS: pass",
    ],
)
def test_each_way_of_testing_for_a_format_is_found(source):
    assert list(format_tests(source))


DECIDE_ABOUT_CHIPS = {
    "tournament": ("settings", "event", "play/card_steps", "play/guess_window", "play/hands"),
    "views": ("arrangements", "scene_selector"),
    "exchange": ("results",),
    "desk": ("arrangements", "commands/checks"),
    "prompts": ("room_reveal",),
    "paper": ("documents", "order", "rules_page"),
    "web": ("pages",),
    "gui": ("shell/pages", "widgets/live", "widgets/arrangements_form"),
    "gui/big_screen": ("composition", "projector"),
    "gui/shared": ("seating/player_menu",),
    "cli": ("requests",),
}


def test_only_the_files_that_choose_an_events_parts_ask_whether_it_has_chips():
    root = Path(fermipoker.__file__).parent
    asking = {
        path.relative_to(root).with_suffix("").as_posix()
        for path in root.rglob("*.py")
        if re.search(r"\.has_chips\b", path.read_text("utf-8"))
    }
    allowed = {f"{top}/{name}" for top, names in DECIDE_ABOUT_CHIPS.items() for name in names}
    assert asking - allowed == set()
