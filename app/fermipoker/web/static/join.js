// On the public page: taking one's name for a private link, or getting back to it with a code.

import { byId, draw, make, say, tr } from "./dom.js";
import { draft } from "./drafts.js";
import { form } from "./fields.js";
import { rest, tapButton } from "./buttons.js";
import { send } from "./request.js";
import { findPlayers } from "./search.js";

const ownLink = draft("own link", Infinity);

let players = [];
let chosen = null; // a player's id

export function showJoin({ byName, guessOnPhones, questionForm, signIn }) {
  byId("sign-in").hidden = !signIn;
  draw(byId("sign-in"), signIn, () => [signIn && signInForm()]);
  say(byId("who"), signIn ? tr("Already on the list, or lost your page?") : tr("Who are you?"));
  players = byName.map(({ id, name, words, taken }) => ({ id, name, words, taken }));
  const purpose = guessOnPhones ? tr("Guess on this phone") : questionForm && tr("Send in a question");
  say(byId("join-link"), signIn ? tr("Sign in") : purpose);
  choose(chosen);
}

function choose(id) {
  chosen = id;
  const typed = byId("own-name").value.trim();
  const found = findPlayers(typed, players);
  const player = players.find((one) => one.id === id);
  const choice = (one) => tapButton(one.name, () => choose(one.id));
  const nobody = typed ? tr("Nobody of that name has checked in.") : tr("Nobody has checked in yet.");
  const list = () => (found.length ? found.map(choice) : [make("p.muted", nobody)]);
  draw(byId("own-names"), player || [found.map(({ name }) => name), nobody], player ? () => confirmName(player) : list);
}

function confirmName({ id, name, taken }) {
  const code = taken && make("input", { inputMode: "numeric", autocomplete: "one-time-code" });
  const how = tr("A phone has this name. Type the code that you noted from its menu, or ask the organizer for one.");
  const parts = code ? [make("p", how), make("label", tr("Your code"), code)] : [];
  const button = rest(make("button.primary", tr("I am {name}", { name }))); // or a double tap would take it
  const back = rest(tapButton(tr("No, that isn't me"), () => choose(null)));
  const element = form(parts, button, async (complain) => {
    const reply = await send(button, { do: "name", player: id, code: code ? code.value : null }, complain);
    if (reply) enter(reply.path);
  });
  return [element, back];
}

/** Where the host allows it, players type their own name, or the two of a team. */
function signInForm() {
  const field = (caption) => make("label", caption, make("input", { maxLength: 40, autocomplete: "off" }));
  const fields = [tr("Your name"), tr("Sharing this device? The other name"), tr("Class or group, if you were given one")].map(field);
  const button = make("button.primary", tr("Sign in"));
  return form(fields, button, async (complain) => {
    const [name, partner, group] = fields.map((one) => one.control.value);
    const reply = await send(button, { do: "sign-in", name, partner, group }, complain);
    if (reply) enter(reply.path);
  });
}

function enter(path) {
  ownLink.save(path);
  location.replace(path);
}

/** A phone that has a name goes straight to its page, unless the name has been freed. */
async function goToOwnPage() {
  const path = location.hash === "#me" && ownLink.load();
  const response = path && (await fetch(`${path}/view`).catch(() => null));
  if (response?.ok) location.replace(path);
}

byId("own-name").addEventListener("input", () => choose(null));
addEventListener("hashchange", goToOwnPage);
goToOwnPage();
