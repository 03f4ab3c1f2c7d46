<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fermipoker-event">
    <comment>Fermi Poker event</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="fermipoker"/>
    <glob pattern="*.fermi"/>
  </mime-type>
</mime-info>
