// Holding the conversation. What is typed stays in this browser until the service has stored it.
import { kept } from "../plumbline/kept.js";
import { call, events, explained, Refusal, serverTime } from "./api.js";
import { tellOfChange } from "./launch.js";
import { say, sayCount } from "./lines.js";
import { byId, element, known, report } from "./page.js";
import { lastWord, verdictLine } from "./practice_feedback.js";
import { resultView } from "./result.js";
import { spokenBriefing, stagedLine } from "./role_play.js";

const route = `attempts/${known.attempt}/`;
const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
const sendButton = /** @type {HTMLButtonElement} */ (byId("send"));
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
let attempt, shownResult, isBusy;

// `draft` is what is in the box, and `sent` a message that has gone off and not been answered.
const typed = kept(known.attempt);

function line({ speaker, text, options = [] }) {
  const said = [
    element("span.unseen", `${speaker === "coach" ? say("Coach:") : say("You:")} `),
    element("p.text", text),
  ];
  return element(
    `div.line.${speaker}`,
    said,
    options.length &&
      element(
        "ol",
        options.map((option) => element("li", option)),
      ),
  );
}

const toEnd = () => scrollTo(0, document.body.scrollHeight);

function setBox(text) {
  box.value = text;
  typed.write({ draft: text });
}

function optionButton(option, place) {
  const letter = String.fromCharCode(65 + place);
  const onclick = () => {
    // Letters that were tapped before are replaced or added to. Words that were typed stay.
    const [, words, letters] = box.value.trim().match(/^(.*?)[\s,]*((?<!\S)[A-Z](?:, [A-Z])*)?$/s);
    const picked = attempt.reply.several ? (letters?.split(", ") ?? []) : [];
    const now = picked.includes(letter) ? picked.filter((each) => each !== letter) : [...picked, letter];
    setBox([words, ...now].filter(Boolean).join(", "));
    box.focus();
  };
  return element("button.quiet", { type: "button", onclick, ariaLabel: `${letter}: ${option}` }, letter);
}

function suggestionButton(text) {
  const onclick = () => {
    if (isBusy) return;
    report();
    send({ turn: attempt.turn, text });
    byId("options").focus({ preventScroll: true });
  };
  return element("button.quiet", { type: "button", onclick, dir: "auto" }, text);
}

async function load() {
  attempt = await call(route);
  const { status, practice, retry, progress, reply, transcript, turns_remaining: remaining } = attempt;
  const title = practice || retry ? say("Practice: {title}", attempt) : attempt.title;
  const told = practice && (await call(`${route}result/`));
  const isActive = status === "active";
  byId("title").textContent = title;
  for (const id of ["transcript", "text", "spoken"]) byId(id).lang = attempt.language.replace("_", "-");
  document.title = `${title} · Plumbline`;
  byId("transcript").replaceChildren(
    ...transcript.flatMap((each) => {
      if (each.verdict) return verdictLine(each, told);
      return each.parts ? stagedLine(each) : line(each);
    }),
  );
  if (practice) {
    byId("automated").textContent = say(
      "This is practice, and is not on your record. If you are stuck, say “I don't know” to see the answer.",
    );
  }
  if (retry) byId("automated").textContent = say("This is another try, and is not on your record.");
  if (practice || retry) byId("cancel").textContent = say("Stop for now");
  byId("count").textContent =
    say("Question {number} of {total}", { number: progress.done + 1, total: progress.total }) +
    (remaining <= 3 ? `, ${sayCount("{count} message left here", "{count} messages left here", remaining)}` : "");
  Object.assign(byId("progress"), { max: progress.total, value: progress.done });
  byId("options").replaceChildren(...reply.suggestions.map(suggestionButton), ...reply.options.map(optionButton));
  for (const id of ["standing", "composer", "automated"]) byId(id).hidden = !isActive;
  if (isActive) byId("result").hidden = true;
  tick();
  if (isActive) return toEnd();
  if (box.value.trim()) report(say("This was not sent: {text}", { text: box.value }));
  if (practice) return showLastWord(told);
  await showResult();
  byId("result").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// It goes below the conversation, so that the last answer's verdict stays in view.
async function showLastWord(told) {
  byId("last-word").replaceChildren(element("div.stack", await lastWord(attempt, told)));
  byId("last-word").hidden = false;
  byId("last-word").focus({ preventScroll: true });
  toEnd();
}

async function showResult() {
  const result = await call(`${route}result/`);
  // A ruling may have led to more questions, and a resit closes the conversation while it lasts.
  const isClosed = Boolean(result.withheld) && !result.nodes.length;
  if (shownResult && (result.status === "active" || isClosed !== !attempt.transcript.length)) {
    shownResult = null;
    return load();
  }
  const isTyping = document.activeElement.matches("#result textarea");
  const changed = async () => {
    shownResult = null;
    await showResult();
    byId("result").focus({ preventScroll: true });
  };
  if (shownResult === JSON.stringify(result) || (shownResult && isTyping)) return;
  shownResult = JSON.stringify(result);
  byId("result").replaceChildren(...resultView(result, attempt, changed));
  byId("result").hidden = false;
  tellOfChange();
}

// Sending the same turn again is safe, so this goes on until it is answered or refused.
async function deliver(message) {
  const reply = line({ speaker: "coach", text: "" });
  if (!attempt.processing) byId("transcript").append(line({ speaker: "learner", text: message.text }));
  byId("transcript").append(reply);
  toEnd();
  for (let tries = 0; ; tries++) {
    try {
      reply.lastElementChild.textContent = "";
      for await (const [name, data] of events(`${route}turns/`, message)) {
        report();
        if (name === "token") reply.lastElementChild.append(data.text);
        if (name === "done") return await load();
        toEnd();
      }
    } catch (fault) {
      if (fault instanceof Refusal) throw fault;
      report(say("The connection dropped. Your answer is kept, and will be sent as soon as it is back."));
    }
    await pause(Math.min(1 + tries, 5));
  }
}

async function send(message) {
  isBusy = sendButton.disabled = true;
  typed.write({ sent: message });
  const slow = setTimeout(
    () =>
      byId("problem").hidden &&
      report(say("The service is busy. Your answer is kept, and the wait does not count against your time.")),
    5000,
  );
  try {
    await deliver(message).finally(() => clearTimeout(slow));
    const { preface, briefing, text, coaching, options, suggestions } = attempt.reply;
    byId("spoken").textContent = [
      preface,
      spokenBriefing(briefing),
      text,
      coaching && `${say("Coaching")}: ${coaching}`,
      ...options.map((option, place) => `${String.fromCharCode(65 + place)}: ${option}.`),
      suggestions.join(", "),
    ].join(" ");
  } catch (refusal) {
    // The page is going to the sign-in, and sends the message when it is back.
    if (refusal.status === 401 && !known.launched) return;
    setBox([message.text, box.value].filter(Boolean).join("\n"));
    report(
      refusal.code === "turn_used"
        ? say("This question was answered in another window. Your text is kept below.")
        : refusal.message,
    );
    await load().catch(() => {});
  }
  typed.write({ sent: null });
  isBusy = sendButton.disabled = false;
}

function tick() {
  // The wait for a reply is given back, so the clock stands meanwhile.
  if (attempt?.status !== "active" || !attempt.expires_at || (isBusy && byId("clock").textContent)) return;
  const left = Math.max(0, Math.round((Date.parse(attempt.expires_at) - serverTime()) / 1000));
  byId("clock").textContent = say("{time} left", {
    time: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  });
  byId("clock").className = left <= 60 ? "badge bad" : "badge";
  if (left === 60) byId("spoken").textContent = say("One minute is left.");
}

// The time may run out or be extended, and a reviewer may rule, while the page is open.
async function watch() {
  if (!attempt || attempt.practice || attempt.retry || isBusy || document.hidden) return;
  if (attempt.status !== "active") return showResult();
  if (!attempt.expires_at) return;
  const now = await call(route);
  if (isBusy) return;
  attempt.expires_at = now.expires_at;
  if (now.status !== "active") await load();
}

async function resume() {
  box.value = typed.read().draft ?? "";
  await load();
  const { sent } = typed.read();
  const said = attempt.transcript.filter(({ speaker }) => speaker === "learner");
  if (attempt.processing) return send({ turn: attempt.turn - 1, text: said.at(-1).text });
  if (sent && said[sent.turn]?.text !== sent.text) return send(sent);
  typed.write({ sent: null });
}

box.addEventListener("input", () => typed.write({ draft: box.value }));
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(hover: none)").matches) return;
  event.preventDefault();
  box.form.requestSubmit();
});
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value.toWellFormed?.() ?? box.value;
  if (isBusy || !text.trim()) return;
  report();
  send({ turn: attempt.turn, text });
  setBox("");
  box.focus();
});
byId("cancel").addEventListener("click", () => {
  if (
    !attempt.practice &&
    !attempt.retry &&
    !confirm(say("Cancel this attempt? It still counts as one, and can't be passed."))
  )
    return;
  call(`${route}cancel/`, {})
    .then(() => setBox(""))
    .then(load, (fault) => report(explained(fault)));
});
setInterval(tick, 1000);
setInterval(() => watch().catch(() => {}), 5000);
resume().then(
  () => box.focus(),
  (fault) => report(explained(fault)),
);
