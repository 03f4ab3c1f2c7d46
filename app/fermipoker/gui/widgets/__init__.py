"""The parts that every screen is built from.

Touching PySide's `Qt` namespace builds a hundred enums, which takes a sixth as long as starting a
bare window. The modules behind the welcome screen therefore reach it late, as `QtCore.Qt`, and
what that screen calls sets properties by name.
"""
