// The public page: the clock, seats, standings and rules.

import { cardElement, workingElement } from "./card.js";
import { showClock } from "./clock.js";
import { byId, draw, make, say, tr } from "./dom.js";
import { showJoin } from "./join.js";
import { follow } from "./live.js";
import { orElse, row, rulesElement, standingRows } from "./room.js";
import { findPlayers } from "./search.js";

const PAGE_MS = 7000; // for each screenful of a long list on a TV

let view = null;

function show(latest) {
  view = { ...latest, byName: latest.byName.map((index) => latest.players[index]) };
  const { clock, card } = view;
  document.title = clock.title;
  say(byId("title"), clock.title);
  say(byId("field"), view.field);
  say(byId("next-stake"), clock.nextStake);
  byId("next").hidden = !clock.nextStake;
  byId("now").classList.toggle("asking", Boolean(card));
  draw(byId("card"), card, () => [card && cardElement(card, clock.stakeTitle)]);
  draw(byId("standing-rows"), [view.players, clock.phase], standings);
  draw(byId("rules"), view.rules, () => [rulesElement(view)]);
  showClock(clock);
  byId("stakes").hidden = byId("stake").hidden;
  draw(byId("working"), card?.working, () => [workingElement(card)]);
  document.querySelector('nav [href="#seats"]').hidden = view.leadersOnly && !view.players.some((one) => one.seat);
  showJoin(view);
  showSeats();
  showBoard();
  fit();
}

const capital = (text = "") => text.charAt(0).toUpperCase() + text.slice(1);
const standings = () => standingRows(view);

function seats(players) {
  const none = view.clock.phase === "finished" ? "" : tr("No seat yet");
  const whereabouts = (one) => capital(one.seat) || (one.place ? tr("Finished {place}", one) : none);
  return players.map((one) => row(one.name, whereabouts(one)));
}

function showSeats() {
  const typed = byId("search").value.trim();
  const found = findPlayers(typed, view.byName);
  const nobody = typed ? tr("Nobody of that name has checked in.") : tr("Nobody has checked in yet.");
  draw(byId("seat-rows"), [found, nobody], () => orElse(seats(found), nobody));
}

/** Beside the clock stands whatever matters most just now: until play stops, who sits where. */
function showBoard() {
  const { moves, players, byName, clock } = view;
  const stillIn = byName.filter((one) => !one.place);
  const over = view.leadersOnly || ["count", "finished"].includes(clock.phase);
  const [title, rows] = moves.length
    ? [tr("Please move"), () => moves.map(([name, seat]) => row(name, tr("to {table_and_seat}", { table_and_seat: seat })))]
    : over
      ? [tr("Standings"), standings]
      : [tr("Seats"), () => orElse(seats(stillIn), tr("Nobody has checked in yet."))];
  say(byId("board-title"), title);
  byId("board").classList.toggle("moves", moves.length > 0);
  draw(byId("board-rows"), [title, moves, players, clock.phase], rows);
}

/** Where the list can't grow, it shows whole rows only, a screenful at a time. */
function turnPage(onward) {
  const list = byId("board-rows");
  const rows = [...list.children];
  const first = rows.findIndex((one) => !one.hidden);
  const unseen = rows.findIndex((one) => one.matches(".beyond"));
  const start = onward ? Math.max(0, unseen) : first;
  rows.forEach((one, index) => (one.hidden = index < start));
  const bottom = list.getBoundingClientRect().bottom + 1;
  const beyond = rows.map((one, n) => n > start && one.getBoundingClientRect().bottom > bottom);
  rows.forEach((one, index) => one.classList.toggle("beyond", beyond[index]));
}

/** Nobody scrolls a TV, so a long question shrinks until all of it shows. */
function fit() {
  const card = byId("card").firstChild;
  for (let size = 1; card && size > 0.2; size -= 0.05) {
    byId("card").style.setProperty("--fit", size);
    if (card.scrollHeight <= card.clientHeight) break;
  }
  turnPage(false);
}

/** Shows the section that the address names. */
function showTab() {
  const main = document.querySelector("main");
  const tabs = [...document.querySelectorAll("nav a"), ...main.querySelectorAll("a")];
  const chosen = tabs.find((tab) => tab.hash === location.hash) || tabs[0];
  for (const tab of tabs) {
    byId(tab.hash.slice(1)).hidden = tab !== chosen;
    if (tab === chosen) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  main.className = chosen.hash.slice(1);
  main.scrollTop = 0;
  fit();
}

byId("address").textContent = location.host;
byId("search").addEventListener("input", () => view && showSeats());
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => {
  location.hash = "now";
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("fullscreenchange", () => {
  document.body.classList.toggle("full", Boolean(document.fullscreenElement));
  fit();
});
document.fonts.addEventListener("loadingdone", fit);
addEventListener("resize", fit);
setInterval(() => turnPage(true), PAGE_MS);
addEventListener("hashchange", showTab);
showTab();
follow(show);
