"""Puts a whole screen together: the scene, the cue of a chime, and the line about the keys."""

from collections.abc import Callable, Iterator

from fermipoker.gui import theme
from fermipoker.gui.big_screen.content import ScreenContent
from fermipoker.gui.big_screen.marks import Backdrop, Ink, KeyHint, Mark, Rect, Text
from fermipoker.gui.big_screen.scenes.clock import clock_scene
from fermipoker.gui.big_screen.scenes.estimates import SCENES_WITHOUT_CHIPS
from fermipoker.gui.big_screen.scenes.lists import leaderboard_scene, moves_scene, seats_scene
from fermipoker.gui.big_screen.scenes.notices import break_scene, message_scene, showdown_scene
from fermipoker.gui.big_screen.scenes.parts import Frame, Part
from fermipoker.gui.big_screen.scenes.podium import podium_scene
from fermipoker.gui.big_screen.scenes.question import question_scene
from fermipoker.gui.big_screen.scenes.review import review_scene
from fermipoker.gui.big_screen.scenes.rules import rules_scene
from fermipoker.gui.remote import RemoteControl
from fermipoker.prompts.room_reveal import led_from_here, review_press
from fermipoker.tournament.event import Phase
from fermipoker.views.scene_selector import Scene
from fermipoker.views.stakes import stake_if_any
from fermipoker_words.messages import tr

# Stronger in contrast than the window's colours, since a projector washes them out.
NIGHT = theme.DARK._replace(
    window="#081a18",
    surface="#12302c",
    sunken="#1d423d",
    accent_soft="#174a44",
    text="#ffffff",
    muted="#aecac4",
)
DAY = theme.LIGHT._replace(window="#ffffff", surface="#eaf0ec", sunken="#d5dfda", muted="#44524f")

_BANNER = 108  # the height of a chime's words
# A banner may cover the event's title. Any other heading moves down to make room for it.
_HEADED_BY_THE_TITLE = (Scene.CLOCK, Scene.BREAK)

_SCENES: dict[Scene, Callable[[Frame], Iterator[Part]]] = {
    Scene.CLOCK: clock_scene,
    Scene.RULES: rules_scene,
    Scene.SEATS: seats_scene,
    Scene.MOVES: moves_scene,
    Scene.QUESTION: question_scene,
    Scene.MESSAGE: message_scene,
    Scene.BREAK: break_scene,
    Scene.PODIUM: podium_scene,
    Scene.LEADERBOARD: leaderboard_scene,
    Scene.SHOWDOWN: showdown_scene,
    Scene.REVIEW: review_scene,
}


def compose(content: ScreenContent, screen: Rect) -> Iterator[Part]:
    event, keyed = content.session.state, content.covers_main_window
    scene, cue = content.selector.scene(event), content.cue(event.clock.now)
    top = _BANNER + 8 if cue and scene not in _HEADED_BY_THE_TITLE else 24
    head, rest = screen.inset(56).band(top, screen.height - top).split_top(76, 16)
    body, foot = rest.split_bottom(44, 36 if keyed else 0)
    scenes = _SCENES if event.settings.format.has_chips else _SCENES | SCENES_WITHOUT_CHIPS
    yield from scenes[scene](Frame(event, content, head, body))
    if cue:
        yield Backdrop(screen.band(0, _BANNER), Ink.WARNING, 0)
        yield Text(screen.inset(56).band(16, _BANNER - 32), cue, 60, Ink.BACKGROUND)
    if keyed:
        yield from _keys(content, foot.band(-12, foot.height))


def _keys(content: ScreenContent, box: Rect) -> Iterator[Mark]:
    """Key hints for a host who can't see the main window. They can be clicked, so none moves."""
    event, remote = content.session.state, content.session.shared(RemoteControl)
    clock, timed = "", stake_if_any(event)  # without antes, the clock does not matter
    if timed and event.phase is Phase.BEFORE and event.playing > 1:
        clock = tr("Start the clock")
    elif timed and event.phase is Phase.PLAY:
        clock = tr("Pause") if event.clock.running else tr("Resume")
    review = review_press(event)
    second = (tr("Space", context="key"), clock, remote.toggle_pause, 0.23)
    if review and review.words != remote.next_words and led_from_here(event):
        second = (tr("Down", context="key"), tr("Look back"), remote.review, 0.23)
    keys = (
        (tr("Right arrow", context="key"), remote.next_words, remote.reveal, 0.44),
        second,
        (tr("Esc", context="key"), tr("Back to the main window"), content.ask_to_close, 0.33),
    )
    width = min(box.width, 1200)
    box = box.middle(width, box.height)
    for key, effect, pressed, share in keys:
        place, box = box.split_left(width * share)
        if effect:
            yield Backdrop(place.inset(6), Ink.SURFACE, 10)
            words = tr("{key}: {effect}", key=key, effect=effect)
            yield KeyHint(place.inset(14), words, 22, Ink.MUTED, pressed=pressed)
