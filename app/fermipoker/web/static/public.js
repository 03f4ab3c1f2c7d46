// The public page: the clock, seats, standings and rules.

import { cardElement } from "./card.js";
import { showClock } from "./clock.js";
import { byId, draw, followTabs, make, say } from "./dom.js";
import { follow } from "./live.js";
import { showRules } from "./rules.js";

const PAGE_MS = 7000; // for each screenful of a long list on a TV
const STROKED = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss" };

let view = null;

function show(latest) {
  view = { ...latest, players: latest.players.map(player) };
  const { clock, card } = view;
  document.title = clock.title;
  say(byId("title"), clock.title);
  say(byId("field"), view.field);
  say(byId("next-stake"), clock.nextStake);
  byId("next").hidden = !clock.nextStake;
  byId("stakes").hidden = !["before", "play"].includes(clock.phase);
  byId("now").classList.toggle("asking", Boolean(card));
  draw(byId("card"), card, () => [card && cardElement(card, clock.stakeTitle)]);
  draw(byId("standing-rows"), view.players, standings);
  showRules(view.rules);
  showClock(clock);
  showSeats();
  showBoard();
  fit();
}

const player = ([name, seat, place, chips, age]) => ({ name, seat, place, chips, age });
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const row = (name, detail) => make("li", make("strong", name), make("span.muted", detail));
const orElse = (rows, text) => (rows.length ? rows : [make("li", text)]);

function searchable(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  return plain.replace(/[łøđıß]/g, (letter) => STROKED[letter]);
}

function seats(players) {
  const whereabouts = (one) =>
    capital(one.seat) || (one.place ? `Finished ${one.place}` : "No seat yet");
  const sorted = [...players].sort((one, other) => one.name.localeCompare(other.name));
  return sorted.map((one) => row(one.name, whereabouts(one)));
}

function standings() {
  const rows = view.players.map((one) => {
    const item = row(one.name, one.chips || (one.place ? "" : "Still in"));
    if (one.place) item.prepend(make("span.place", one.place));
    if (one.age) item.lastChild.append(make("small", one.age));
    return item;
  });
  return orElse(rows, "Nobody has checked in yet.");
}

function showSeats() {
  const words = searchable(byId("search").value).split(/\s+/).filter(Boolean);
  const found = view.players.filter((one) => words.every((w) => searchable(one.name).includes(w)));
  const nobody = words.length
    ? "Nobody of that name has checked in."
    : "Nobody has checked in yet.";
  draw(byId("seat-rows"), [found, nobody], () => orElse(seats(found), nobody));
}

/** Beside the clock stands whatever matters most just now. */
function showBoard() {
  const { moves, players } = view;
  const ranked = players.some((one) => one.place || one.chips);
  const [title, rows] = moves.length
    ? ["Please move", () => moves.map(([name, seat]) => row(name, `to ${seat}`))]
    : ranked
      ? ["Standings", standings]
      : ["Seats", () => orElse(seats(players), "Nobody has checked in yet.")];
  say(byId("board-title"), title);
  byId("board").classList.toggle("moves", moves.length > 0);
  draw(byId("board-rows"), [moves, players], rows);
}

/** Where the list can't grow, it shows whole rows only, a screenful at a time. */
function turnPage(onward) {
  const list = byId("board-rows");
  const rows = [...list.children];
  const first = rows.findIndex((one) => !one.hidden);
  const start = onward
    ? Math.max(
        0,
        rows.findIndex((one) => one.matches(".beyond")),
      )
    : first;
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
followTabs(fit);
follow(show);
