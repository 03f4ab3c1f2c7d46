// Reporting to the organizer: who is out and chip counts, and what became of each report.

import { byId, draw, make, tr } from "./dom.js";
import { keepTyping } from "./drafts.js";
import { amountField, form, tick } from "./fields.js";
import { BASE } from "./live.js";
import { tapButton } from "./buttons.js";
import { get, send, tell } from "./request.js";

let statuses = null; // report → what had become of it

export function showSent({ reports }) {
  const news = reports.find((one) => statuses?.has(one.number) && statuses.get(one.number) !== one.fate);
  if (news && news.fate !== "replaced") tell(`${news.text} ${news.fateText}`);
  statuses = new Map(reports.map((one) => [one.number, one.fate]));
  const heading = make("h2", tr("Sent to the organizer"));
  draw(byId("sent"), reports, () => [
    reports.length > 0 && make("div.card.sent", heading, make("ul.rows", reports.map(sentRow))),
  ]);
}

function sentRow({ number, text, doubt, fate, fateText, mayWithdraw }) {
  const withdraw = (button) => send(button, { do: "withdraw", report: number });
  return make(
    `li.${fate}`,
    make("p.what", text, doubt && make("small", doubt), make("small", fateText)),
    mayWithdraw && tapButton(tr("Take back"), withdraw),
  );
}

export async function report(button, request, complain) {
  const reply = await send(button, request, complain);
  if (reply) tell(reply.accepted ? tr("Done.") : tr("Sent to the organizer."));
  return reply;
}

function filled(players, fields) {
  const pairs = players.map(({ id }, n) => [id, fields[n].control.value.trim()]);
  return Object.fromEntries(pairs.filter(([, text], n) => text && !fields[n].hidden));
}

/** `ticked` hears whether anybody is ticked. */
export function outForm(view, { sent, ticked }) {
  const players = view.mayBeOut;
  const ticks = players.map(({ name }) => tick(name));
  const began = players.map(({ name }) => amountField(name));
  const ask = make("p.muted", tr("How many chips did each begin this question with? More ranks higher."));
  const button = make("button.primary", tr("Tell the organizer"));
  const chosen = () => players.filter((_, n) => ticks[n].control.checked).map(({ id }) => id);

  function arrange() {
    ask.hidden = !view.ranksExits || chosen().length < 2;
    began.forEach((field, n) => (field.hidden = ask.hidden || !ticks[n].control.checked));
    button.hidden = !chosen().length;
    ticked?.(!button.hidden);
  }

  const parts = [make("h2", tr("Has anybody lost their last chip?")), make("div.choices", ticks)];
  const element = form([parts, ask, began], button, async (complain) => {
    const request = { do: "out", players: chosen(), began_with: filled(players, began) };
    if (await report(button, request, complain)) sent?.();
  });
  element.addEventListener("input", arrange);
  arrange();
  return element;
}

export function countForm({ players, clock, count }, sent) {
  const fields = players.map(({ id, name }) => amountField(name, String(count.sent[id] ?? "")));
  const total = make("p.reading", { role: "status" });
  const button = make("button.primary", tr("Send the counts"));
  const element = form(make("div.card.stack", fields, total), button, async (complain) => {
    if (!(await report(button, { do: "count", chips: filled(players, fields) }, complain))) return;
    kept.drop();
    sent();
  });
  const query = () => {
    const chips = fields.map(({ control }) => ["chips", control.value]);
    return String(new URLSearchParams([["of", count.expected ?? ""], ...chips]));
  };

  async function addUp() {
    const asked = query();
    const found = (await get(`${BASE}/total?${asked}`)) ?? {};
    if (asked !== query()) return;
    total.textContent = found.reading || found.problem || "";
    total.className = `reading ${found.reading ? "good" : "error"}`;
  }

  const which = [count.round, clock.phase, count.lastReport, players.map(({ id }) => id)];
  const kept = keepTyping(element, `count ${which}`);
  element.addEventListener("input", addUp);
  if (Object.keys(filled(players, fields)).length) addUp();
  return element;
}
