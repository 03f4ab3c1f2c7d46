"""The fonts, icons, sounds and questions that come with the program."""

from pathlib import Path

_ROOT = Path(__file__).parent

FONTS = _ROOT / "fonts"
ICONS = _ROOT / "icons"
QUESTIONS = _ROOT / "questions"
SOUNDS = _ROOT / "sounds"
