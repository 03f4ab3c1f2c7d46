"""Prints each figure beside its baseline: `python benchmarks/run.py [NAME…]`."""

import sys
from importlib import import_module
from pathlib import Path

from figures import Figure


def available() -> list[str]:
    files = sorted(Path(__file__).parent.glob("*.py"))
    return [file.stem for file in files if "\ndef measure(" in file.read_text(encoding="utf-8")]


def describe(figure: Figure) -> str:
    bounds = (("at most", figure.at_most), ("at least", figure.at_least))
    target = ", ".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)
    verdict = f" ({target}: {'met' if figure.met else 'MISSED'})" if target else ""
    return (
        f"{figure.work}\n    {figure.measured:,.2f} {figure.unit} against "
        f"{figure.baseline:,.2f} for {figure.baseline_name}: {figure.ratio:.2f} ×{verdict}"
        + (f"\n    {figure.note}" if figure.note else "")
    )


def main() -> int:
    names = sys.argv[1:] or available()
    if unknown := set(names) - set(available()):
        sys.exit(f"No benchmark {', '.join(unknown)}. Choose from {', '.join(available())}.")
    all_met = True
    for name in names:
        for figure in import_module(name).measure():
            print(describe(figure), flush=True)
            all_met &= figure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
