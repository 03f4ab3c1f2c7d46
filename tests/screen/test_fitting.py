"""Whatever a scene has to show fits the screen, and is repainted only where it changes."""

from fractions import Fraction

import pytest
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QApplication

from fermipoker.desk.commands.cards import NoteCards
from fermipoker.desk.commands.clock import SetClock
from fermipoker.desk.commands.exits import MarkOut
from fermipoker.desk.commands.floor import ConfirmMoves, DrawSeats
from fermipoker.gui.big_screen.marks import Rect, Text
from fermipoker.gui.big_screen.scenes.lists import PAGE_SECONDS
from fermipoker.tournament.choices import DeckSharing
from fermipoker.tournament.question import Question
from fermipoker.views.scene_selector import Scene
from support.events import AWKWARD, add, configure, names, start
from support.screens import give_deck, reveal


def test_everybody_finds_their_seat_on_some_page(stage, session, desk, time):
    everybody = names(300) + AWKWARD
    configure(desk, first_names_only=False)
    add(desk, everybody)
    desk.do(DrawSeats(seed=1))
    seen = ""
    for _ in range(20):
        time.run(PAGE_SECONDS, session.tick)
        seen += f"{stage.words}\n"
    for player, seat in desk.event.floor.seats.items():
        assert f"\n{desk.event.name(player)}\n{seat.table}\n{seat.number}\n" in seen


def test_a_banner_covers_no_heading_and_the_small_clock_says_what_it_counts(stage, projector, desk):
    start(desk, 18)
    desk.do(MarkOut(tuple(desk.event.floor.players_at(3)[:3])))
    projector.show_cue("One minute left in this level")
    texts = {mark.words: stage.area(mark) for mark in stage.marks if isinstance(mark, Text)}
    assert texts["Even out the tables"].top() > texts["One minute left in this level"].bottom()
    assert "Next level in\n20:00" in stage.words


@pytest.mark.parametrize("size", [(1024, 768), (3840, 2160), (1080, 1920)])
def test_long_texts_are_fitted_and_every_scene_stays_on_the_screen(stage, projector, desk, size):
    hints = ("A hint of some length. " * 26, "王芳" * 150)
    give_deck(
        desk,
        Question("Roughly how many? " * 15, hints, Fraction(10**30), "", "", "A source. " * 30),
    )
    stage.resize(*size)
    scale = min(size[0] / 1200, size[1] / 900)
    for steps in (0, 4, 1):
        if steps == 4:
            start(desk, 120)
        reveal(desk, steps)
        for scene in Scene:
            projector.show_scene(scene)
            for mark in (mark for mark in stage.marks if isinstance(mark, Text)):
                words, font, flags = mark.fitted()
                needed = QFontMetricsF(font).boundingRect(mark.box.rect, flags, words)
                assert words == mark.words
                assert needed.width() <= mark.box.width + 2
                assert needed.height() < mark.box.height + 8
                assert mark.box.rect.right() * scale <= size[0]
                assert mark.box.rect.bottom() * scale <= size[1]
                assert font.pixelSize() >= 16


def test_a_second_repaints_one_digit_and_leaves_nothing_behind(stage, session, desk, time, qtbot):
    start(desk, 18)
    desk.do(SetClock(594))
    QApplication.processEvents()
    damaged, paint = [], stage.paintEvent
    stage.paintEvent = lambda event: (damaged.append(event.rect()), paint(event))
    for _ in range(12):
        time.run(1, session.tick)
        QApplication.processEvents()
    assert damaged[0].width() * damaged[0].height() < 1024 * 768 / 20
    on_screen = stage.screen().grabWindow(stage.winId()).toImage()
    fresh = stage.grab(on_screen.rect()).toImage()
    with QPainter(fresh) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, on_screen)
    difference = fresh.convertToFormat(QImage.Format.Format_Grayscale8)
    assert max(difference.constBits()) < 32  # the edges of large type are not smoothed alike twice


def test_a_long_name_finds_its_seat_uncut(stage, desk):
    name = "Adelheid Maximiliana Featherstonehaugh-Cholmondeley"
    configure(desk, first_names_only=False)
    add(desk, [*names(19), name])
    desk.do(DrawSeats(seed=1))
    (mark,) = (mark for mark in stage.marks if isinstance(mark, Text) and mark.words == name)
    assert mark.fitted()[0] == name and mark.fitted()[1].pixelSize() >= 16


@pytest.mark.parametrize("words", ["", "Dev"])
def test_text_in_a_box_that_a_crowd_has_squeezed_away_is_left_out(qapp, words):
    assert Text(Rect(0, 0, -9, 30), words, 32, "white").fitted()[0] == ""


def test_the_moves_of_a_large_room_fit_between_a_banner_the_skips_and_the_keys(
    stage, projector, desk
):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 300)
    floor = desk.event.floor
    desk.do(NoteCards({table: 3 if table < 41 else 7 for table in floor.tables}))
    desk.do(MarkOut(tuple(p for t in range(1, 41) for p in floor.players_at(t)[:1])))
    desk.do(MarkOut(tuple(p for t in range(41, 51) for p in floor.players_at(t)[:2])))
    desk.do(ConfirmMoves())
    projector.covers_main_window = True
    projector.show_cue("One minute left in this level")
    assert "New seats" in stage.words and "Page " in stage.words
