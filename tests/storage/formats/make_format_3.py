"""Made the files of format 3, by random play until every kind of outcome had been written.

Run it again only while that format is unreleased: PYTHONPATH=tests python THIS_FILE
"""

import json
import os
import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from fermipoker.desk.opening import read_event
from fermipoker.desk.rng import rng
from fermipoker.refusal import Refusal
from fermipoker.storage.codec import outcome_kinds
from fermipoker.tournament.choices import Format
from support.any_command import Dice, about_dealing, actor_of, any_command, any_evening, topics_for
from support.events import FakeTime, summary

FOLDER = Path(__file__).parent


def rare_commands(desk, topics, written):
    """Those that are possible now, and would write a kind of outcome for the first time."""
    for topic in dict.fromkeys(topics):
        for command in topic(Dice(desk.event, rng)):
            possible = command and not desk.objections(command)
            if possible and {*map(type, command.decide(desk.event).outcomes)} - written:
                yield command


def kinds_in(entries):
    return {type(outcome) for entry in entries for outcome in entry.outcomes}


def play(path, seed, known):
    rng.seed(seed)
    time, kind = FakeTime(), list(Format)[seed % len(Format)]
    with closing(any_evening(path, time, rng, kind, real_chips=seed % 3 > 0)) as desk:
        for step in range(200):
            topic = rng.choice(topics_for(kind))
            rare = rare_commands(desk, topics_for(kind), known | kinds_in(desk.history.entries))
            for _ in range(12 if topic is about_dealing else 1):
                command = next(rare, None) or any_command(desk.event, rng, topic)
                if command and not desk.objections(command):
                    desk.do(command, actor=actor_of(command))
                rare = iter(())
            time.sleep(10)
            if step % 60 == 30:
                time.wall += 100
                with suppress(Refusal):
                    desk.undo()
                    desk.redo()
        return kinds_in(desk.history.entries)


def main(scratch):
    os.environ["FERMIPOKER_HOME"] = scratch
    missing, played = set(outcome_kinds()), {}
    for seed in range(400):
        known = set().union(*played.values())
        if known < missing:
            played[seed] = play(Path(scratch, f"{seed}.fermi"), seed, known)
    for old in FOLDER.glob("format-3*"):
        old.unlink()
    summaries = {}
    for letter in "abcdefghijklmnop":
        seed = max(played, key=lambda seed: len(played[seed] & missing))
        if not played[seed] & missing:
            break
        missing -= played[seed]
        kept = Path(shutil.copy(Path(scratch, f"{seed}.fermi"), FOLDER / f"format-3{letter}.fermi"))
        summaries[kept.name] = summary(read_event(kept))
    (FOLDER / "format-3.json").write_text(json.dumps(summaries, indent=1) + "\n", encoding="utf-8")
    assert not missing, missing


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
