"""What is said about each format. The welcome screen loads this, so it imports no event."""

from collections.abc import Sequence
from typing import ClassVar

from fermipoker.planning.schedule.durations import lesson_minutes
from fermipoker.tournament.choices import Format, FormatPlan
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed


class FormatWords:
    name: ClassVar[Message]
    fields: ClassVar[tuple[str, ...]] = ()  # the settings that only this format asks for
    sits_out: ClassVar[Message] = Message(
        "{names} wrote this question, sits it out and pays no ante.",
        "{names} wrote this question, sit it out and pay no ante.",
    )
    pens_down: ClassVar[Message] = Message("Pens down. Betting round 1")
    counting: ClassVar[Message] = Message("The chips are being counted")
    correct_count: ClassVar[Message] = Message("Correct the count")

    def expectation(self, plan: FormatPlan) -> str:
        """What to expect of the format, in one sentence."""
        raise NotImplementedError

    def round_plan(self, plan: FormatPlan, *, last: bool) -> str:
        """How a round ends. Empty where it goes on until somebody has won."""
        return ""

    def table_decided(self, table: int, left: Sequence[str]) -> str:
        """The notice for a table that is decided, given the names of those who have chips."""
        return tr("{name} wins table {table}.", name=left[0], table=table)


class _FreezeoutWords(FormatWords):
    name = Message("Freezeout", context="tournament format")

    def expectation(self, plan: FormatPlan) -> str:
        return tr("Freezeout: tables merge as players go out, and there is one winner.")


class _SeparateTablesWords(FormatWords):
    name = Message("Separate tables", context="tournament format")

    def expectation(self, plan: FormatPlan) -> str:
        return tr("Separate tables: nobody moves, and each table has its own winner.")


class _ShootoutWords(FormatWords):
    name = Message("Shootout", context="tournament format")
    fields = ("advance", "round_minutes")

    def expectation(self, plan: FormatPlan) -> str:
        one, minutes = plan.advance == 1, plan.round_minutes
        if minutes is None and one:
            return tr(
                "Shootout: each table's winner goes through, until a final table finds one winner."
            )
        if minutes is None:
            return tr(
                "Shootout: two from each table go through, until a final table finds one winner."
            )
        duration = tr("{count} minute", "{count} minutes", count=minutes)
        if one:
            return tr(
                "Shootout: each table's winner goes through after {duration} at most, until a "
                "final finds one winner.",
                duration=duration,
            )
        return tr(
            "Shootout: two from each table go through after {duration} at most, until a final "
            "finds one winner.",
            duration=duration,
        )

    def round_plan(self, plan: FormatPlan, *, last: bool) -> str:
        if last:
            return ""
        if plan.round_minutes is None:
            return tr(
                "Each table plays until one player is left.",
                "Each table plays until two players are left.",
                count=plan.advance,
            )
        return tr(
            "Each table plays until one player is left, or until minute {minute}.",
            "Each table plays until two players are left, or until minute {minute}.",
            count=plan.advance,
            minute=plan.round_minutes,
        )

    def table_decided(self, table: int, left: Sequence[str]) -> str:
        return tr(
            "{names} goes through from table {table}.",
            "{names} go through from table {table}.",
            count=len(left),
            names=listed(left),
            table=table,
        )


class _RoundsWords(FormatWords):
    name = Message("Rounds", context="tournament format")
    fields = ("rounds", "round_questions")

    def expectation(self, plan: FormatPlan) -> str:
        return tr(
            "Rounds: {rounds} with {count} question each. Everybody plays to the end.",
            "Rounds: {rounds} with {count} questions each. Everybody plays to the end.",
            rounds=plan.rounds,
            count=plan.round_questions,
        )

    def round_plan(self, plan: FormatPlan, *, last: bool) -> str:
        return tr(
            "Each table plays {count} question.",
            "Each table plays {count} questions.",
            count=plan.round_questions,
        )

    def table_decided(self, table: int, left: Sequence[str]) -> str:
        return tr(
            "{name} has all the chips of table {table}, which guesses along for now.",
            name=left[0],
            table=table,
        )


class _EstimatesWords(FormatWords):
    name = Message("Estimates", context="tournament format")
    fields = ("questions",)
    sits_out = Message(
        "{names} wrote this question, and sits it out.",
        "{names} wrote this question, and sit it out.",
    )
    pens_down = Message("Pens down")
    counting = Message("The points so far")
    correct_count = Message("Type in or correct totals")

    def expectation(self, plan: FormatPlan) -> str:
        return tr(
            "Estimates: {count} question for points, in about {minutes} minutes.",
            "Estimates: {count} questions for points, in about {minutes} minutes.",
            minutes=lesson_minutes(plan.questions),
            count=plan.questions,
        )


FORMAT_WORDS: dict[Format, FormatWords] = {
    Format.FREEZEOUT: _FreezeoutWords(),
    Format.TABLES: _SeparateTablesWords(),
    Format.SHOOTOUT: _ShootoutWords(),
    Format.ROUNDS: _RoundsWords(),
    Format.ESTIMATES: _EstimatesWords(),
}


def expectation(plan: FormatPlan) -> str:
    return FORMAT_WORDS[plan.format].expectation(plan)
