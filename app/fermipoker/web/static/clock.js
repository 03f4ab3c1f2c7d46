// The ante, and everything that counts down.

import { byId, say, tr } from "./dom.js";
import { now } from "./live.js";

let clock = null;

export function showClock(latest) {
  clock = latest;
  say(byId("status"), clock.status);
  const playing = ["before", "play"].includes(clock.phase);
  say(byId("stake-title"), playing && clock.stakeTitle);
  say(byId("stake"), playing && clock.stake);
  say(byId("notice"), clock.notice);
  tick();
}

function tick() {
  if (!clock) return;
  const left = clock.ends === null ? clock.left : clock.ends - now();
  say(byId("time"), left === null ? "" : clockTime(left));
  for (const element of document.querySelectorAll(".due")) {
    const toWrite = element.due - now();
    const time = clockTime(toWrite);
    const words = element.matches(".brief") ? time : tr("{time} left to write", { time });
    say(element, toWrite > 0 ? words : tr("Pens down!"));
  }
}

function clockTime(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

setInterval(tick, 200);
