"""Makes the pictures of the manual from the real window: `python docs/screenshots.py`."""

import os
from datetime import date, time
from fractions import Fraction
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QPoint, QRect, QSize, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication, QWidget

from fermipoker.desk.arrangements import Arrangements
from fermipoker.desk.commands.cards import Reveal
from fermipoker.desk.commands.clock import Start
from fermipoker.desk.commands.deck import ChooseDeck
from fermipoker.desk.commands.floor import ConfirmMoves
from fermipoker.desk.commands.guess_sheets import CopyGuesses
from fermipoker.desk.commands.players import AddPlayers
from fermipoker.desk.commands.review import ShowReview
from fermipoker.desk.demo import demo_event
from fermipoker.desk.desk import Desk
from fermipoker.desk.opening import arranged_event
from fermipoker.desk.rng import rng
from fermipoker.folders import data_folder
from fermipoker.gui import theme
from fermipoker.gui.big_screen.scene_widget import SceneWidget
from fermipoker.gui.shell.window import MainWindow
from fermipoker.gui.shell.workspace import Workspace
from fermipoker.paper.documents import Document
from fermipoker.paper.order import PrintOrder, kit_for
from fermipoker.paper.pdf_job import pdf_of
from fermipoker.tournament.choices import Delivery
from fermipoker.tournament.deck import ROOM, Card, Step
from fermipoker.tournament.event import Event
from fermipoker.tournament.question import Question
from fermipoker.tournament.written_guesses import ReviewPart
from fermipoker.views.scene_selector import Scene

IMAGES = Path(__file__).parent / "images"


def capture(widget: QWidget, name: str, seconds: int = 1) -> None:
    """Waits for what is worked out in the background."""
    loop = QEventLoop()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()
    widget.grab().save(str(IMAGES / f"{name}.png"))


def big_screen(workspace: Workspace, scene: Scene, name: str) -> None:
    workspace.projector.show_scene(scene)
    stage = SceneWidget(workspace.projector)
    stage.resize(1280, 720)
    stage.show()
    capture(stage, name)
    stage.close()


def paper(event: Event) -> None:
    """The rule sheet, a cover and the first question sheet, side by side."""
    order = PrintOrder({Document.RULES: 1, Document.CASUAL_SHEETS: 1})  # which spoil no deck
    path = data_folder() / "paper.pdf"
    path.write_bytes(pdf_of(kit_for(event, order)))
    pdf, size, gap = QPdfDocument(), QSize(595, 842), 16
    pdf.load(str(path))
    picture = QImage(
        3 * size.width() + 4 * gap, size.height() + 2 * gap, QImage.Format.Format_RGB32
    )
    picture.fill("#d8dbd8")
    with QPainter(picture) as painter:
        for page in range(3):
            area = QRect(QPoint(gap + page * (size.width() + gap), gap), size)
            painter.fillRect(area, "white")
            painter.drawImage(area, pdf.render(page, size))
    picture.save(str(IMAGES / "paper.png"))
    pdf.close()


def room_that_has_guessed() -> Desk:
    """Thirty made-up ranges at one question."""
    desk, rng = arranged_event(Arrangements(delivery=Delivery.SCREEN)), Random(4)
    text = "At eight hours a night, how many minutes do you sleep from January to March?"
    question = Question(
        text, ("A night has 480.", "January had 14,880."), Fraction(43_200), "minutes"
    )
    desk.do(ChooseDeck((question,)), AddPlayers(tuple((f"Player {n}", "") for n in range(30))))
    desk.do(Start())
    for step in Step:
        desk.do(Reveal(ROOM, 1, step))
    guesses = {}
    for player in desk.event.players:
        middle, width = 36_000 * 10 ** rng.gauss(0, 0.3), rng.uniform(1.2, 2.4)
        guesses[player.id] = f"{round(middle / width, -3):.0f} to {round(middle * width, -3):.0f}"
    desk.do(CopyGuesses(Card(0, 1), guesses))
    desk.do(ShowReview(Card(0, 1), next(iter(ReviewPart))))
    return desk


def main() -> None:
    app = QApplication([])
    theme.apply(app, "light")
    rng.seed(1)
    window = MainWindow()
    window.resize(1366, 728)
    window.show()
    window.show_welcome()
    capture(window, "new-event")
    workspace = window.show_event(desk := demo_event())
    capture(window, "play")
    desk.do(ConfirmMoves())
    big_screen(workspace, Scene.CLOCK, "big-screen")

    meetup = Arrangements(
        "January meetup", date(2027, 1, 14), time(19), time(21), "The Old Library"
    )
    workspace = window.show_event(desk := arranged_event(meetup._replace(expected_players=18)))
    for page, seconds in (("chips", 2), ("printing", 5)):
        workspace.show_page(page)
        capture(window, page, seconds)
    paper(desk.event)
    big_screen(window.show_event(room_that_has_guessed()), Scene.AUTOMATIC, "spread")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as home:
        os.environ["FERMIPOKER_HOME"] = home
        main()
