"""From a .po file to what is shown: the check, the questions, and each front's own language."""

import pytest
from babel.messages import Catalog
from PySide6.QtWidgets import QApplication

import update
from extraction import from_python, templates
from fermipoker.desk.commands.clock import Pause
from fermipoker.exchange import pack
from fermipoker.gui import language
from fermipoker.gui.preferences import set_preference
from fermipoker.tournament.choices import DeckSharing
from fermipoker.tournament.deck import Step
from fermipoker_words import catalogues
from fermipoker_words.active import speaking, word_locale
from fermipoker_words.locales import PSEUDO, Locale
from fermipoker_words.messages import tr
from fermipoker_words.pages import translated_html, translated_markdown
from support.driving import find_button
from support.events import configure, start
from support.guessing import show

CHIPS = ("{count} chip", "{count} chips")


@pytest.fixture(scope="module")
def extracted():
    return templates()


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """Catalogues of the test's own, in place of the program's."""
    monkeypatch.setattr(update, "FOLDER", tmp_path)
    for module in (update, catalogues):
        monkeypatch.setattr(module, "COMPILED", tmp_path / "compiled")
    caches = (catalogues._load, pack.built_in_questions, pack.practice_questions)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def english(*texts):
    template = Catalog()
    for text in texts:
        template.add(text)
    return template


def translate(code, name, template, words):
    catalogue = update.merged(code, template, update.read(code, name))
    for message in filter(lambda message: message.id, catalogue):
        message.string = words(message)
    update.save(code, name, catalogue)


def test_every_marking_in_the_source_can_work(extracted):
    assert extracted[1] == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def f(): tr(f'Hi {x}')", "takes literals"),
        ("A = tr('Hi')", "use Message"),
        ("def f(a=tr('Hi')): ...", "use Message"),
        ("def f(): tr('Hi {name}', who=1)", "not those of the placeholders"),
        ("def f(): tr('a chip', 'chips')", "not those of the placeholders"),
        ("A = Message('{chips:,}')", "plain lower-case"),
    ],
)
def test_a_marking_that_cannot_work_is_named(code, fault):
    (found,) = from_python(f"import fermipoker_words.messages\n{code}", "x.py", Catalog())
    assert found.startswith("x.py:2") and fault in found


def test_the_check_finds_each_fault_and_none_is_compiled(folders):
    words = {CHIPS: ("{count} jeton", "{count} jetons"), "Hi {name}": "Salut {nom}", "Out": ""}
    words |= {"The pot is shared.": "Le pot est partagé.", "Gone": "Parti"}
    translate("fr", "messages", english(*words), lambda message: words[message.id])
    now = english(CHIPS, "Hi {name}", "Out", "The pot is split.")
    assert [fault.partition(": ")[2] for fault in update.faults("fr", "messages", now)] == [
        "“Hi {name}” has other placeholders than the English",
        "“Out” is missing",
        "“The pot is split.” is fuzzy",
        "“The pot is shared.” is no longer in the source",
        "“Gone” is no longer in the source",
    ]
    with speaking(Locale("fr")):
        assert [tr(*CHIPS, count=n) for n in (0, 2000)] == ["0 jeton", "2\u202f000 jetons"]
        assert tr("Hi {name}", name="Ada") == "Hi Ada"
    path = update.po_path("fr", "messages")
    path.write_bytes(path.read_bytes().replace(b"Parti", b"Loin"))
    assert "since it was compiled" in list(update.faults("fr", "messages", now))[-1]


def test_an_events_unopened_cards_follow_its_language(folders, extracted, desk):
    configure(desk, decks=DeckSharing.SHARED)
    start(desk, 4)
    show(desk, Step.QUESTION)
    opened, lacking, *rest = desk.event.deck.questions
    for name in extracted[0].keys() - {"messages"}:
        translate(
            "es",
            name,
            extracted[0][name],
            lambda one: "" if one.context == f"{lacking.id}/title" else f"1.234,5 {one.context}",
        )
    configure(desk, locale=Locale("es", "MX"))
    first, second, *others = desk.event.deck.questions
    assert first == opened and second.id != lacking.id and second.text.startswith("1,234.5")
    kept = {question.id for question in pack.built_in_questions(Locale("es"))}
    assert lacking.id not in kept and len(kept) > 400
    for new, old in zip(others, rest, strict=True):
        if old.id in kept:
            assert (new.id, new.answer) == (old.id, old.answer)
            assert new.text == f"1,234.5 {old.id}/question"
    configure(desk, locale=Locale())
    assert all(card in pack.built_in_questions() for card in desk.event.deck.questions)


def test_pages_keep_their_markup():
    with speaking(PSEUDO):
        assert translated_markdown("### Go\n\n- A\n  go\n\n| Go | F1 |\n| :-- | :-- |\n") == (
            "### Góó\n\n- Áá góó\n\n| Góó | F1 |\n| :-- | :-- |\n"
        )
    page = translated_html('<p class="a" aria-label="Go"> Go </p>', lambda *_: '<"b>')
    assert page == '<p class="a" aria-label="&lt;&quot;b&gt;"> &lt;&quot;b&gt; </p>'


def test_the_window_keeps_its_language_when_a_phone_makes_a_change(workspace, desk):
    heard = []
    workspace.session.changed.connect(lambda: heard.append((word_locale(), tr("{n}", n=1000))))
    with speaking(Locale("de")):
        configure(desk, locale=Locale("de"))
    assert heard == [(Locale(), "1.000")]


def test_a_language_from_the_menu_is_spoken_at_once_unless_the_clock_runs(window, desk, request):
    request.addfinalizer(lambda: language.apply_language(QApplication.instance()))
    request.addfinalizer(lambda: set_preference(language.CHOICE, "en"))
    start(desk, 3)
    window.show_event(desk)
    window.speak("de")
    assert word_locale().language == "en" and window.workspace.session.desk is desk
    desk.do(Pause())
    window.workspace.projector.toggle()
    window.speak("de")
    assert window.workspace.projector.is_open
    assert word_locale().language == "de" and window.workspace.session.state.playing == 3
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert len(window.menuBar().actions()) == 5


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_the_tools_beside_the_room_are_not_cut_short(window, request, code):
    request.addfinalizer(lambda: language.apply_language(QApplication.instance()))
    request.addfinalizer(lambda: set_preference(language.CHOICE, "en"))
    window.speak(code)
    window.open_demo()
    for words in (tr("Judge"), tr("Bet on screen"), tr("Side game")):
        tool = find_button(window, words)
        assert tool.width() > tool.fontMetrics().horizontalAdvance(words) + tool.iconSize().width()
