// Holding the conversation. What is typed stays in this browser until the service has stored it.
import { kept } from "../plumbline/kept.js";
import { call, events, explained, Refusal, serverTime } from "./api.js";
import { isAgreed } from "./asking.js";
import { tellOfChange } from "./launch.js";
import { say, sayCount } from "./lines.js";
import { nextStep } from "./next_step.js";
import { byId, element, known, report, setTitle, words } from "./page.js";
import { clearPicks, composed, showPicks, spokenPicks } from "./picks.js";
import { lastWord, verdictLine } from "./practice_feedback.js";
import { resultView, retryView } from "./result.js";
import { spokenBriefing, stagedLine } from "./role_play.js";
import { toEnd } from "./screen.js";
import { arrivingLine, coachLine, learnerLine } from "./transcript.js";

const route = `attempts/${known.attempt}/`;
const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
const sendButton = /** @type {HTMLButtonElement} */ (byId("send"));
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const isTouched = matchMedia("(hover: none)").matches;
// The next question's options wait this long, so that a double tap can't answer it too.
const SECONDS_BETWEEN_TAPS = 0.4;
let attempt, shownResult, isBusy;

// `draft` is what is in the box, and `sent` a message that has gone off and not been answered.
const typed = kept(known.attempt);

function setBox(text) {
  box.value = text;
  typed.write({ draft: text });
}

// On a phone, the keyboard would cover the options.
function focusAnswer() {
  if (attempt.status !== "active") return;
  const hasPicks = byId("options").hasChildNodes();
  if (hasPicks && (isTouched || document.activeElement !== box)) byId("options").focus({ preventScroll: true });
  else box.focus();
}

function tap(text) {
  if (isBusy) return;
  report();
  send({ turn: attempt.turn, text });
}

function showStanding() {
  const { status, practice, retry, progress, turns_remaining: remaining } = attempt;
  const title = practice || retry ? say("Practice: {title}", attempt) : attempt.title;
  byId("title").replaceChildren(words(title));
  setTitle(title);
  if (practice) {
    byId("automated").textContent = say(
      "This is practice, and is not on your record. If you are stuck, say “I don't know” to see the answer.",
    );
  }
  if (retry) byId("automated").textContent = say("This is another try, and is not on your record.");
  if (practice || retry) byId("cancel").ariaLabel = byId("cancel").title = say("Stop for now");
  byId("count").textContent =
    say("Question {number} of {total}", { number: progress.done + 1, total: progress.total }) +
    (remaining <= 3 ? `, ${sayCount("{count} message left here", "{count} messages left here", remaining)}` : "");
  Object.assign(byId("progress"), { max: progress.total, value: progress.done });
  for (const id of ["count", "progress", "clock", "cancel", "composer", "automated"])
    byId(id).hidden = status !== "active";
  tick();
}

function lineFor(line, told) {
  if (line.verdict) return verdictLine(line, told);
  if (line.parts) return stagedLine(line);
  return line.speaker === "coach" ? coachLine(line) : learnerLine(line);
}

async function load() {
  attempt = await call(route);
  const { status, practice, reply, transcript } = attempt;
  const told = practice && (await call(`${route}result/`));
  const isChatting = status === "active" || Boolean(practice);
  for (const id of ["transcript", "options", "text", "spoken"]) byId(id).lang = attempt.language.replace("_", "-");
  showStanding();
  document.body.classList.toggle("chatting", isChatting);
  Object.assign(byId("conversation"), { open: isChatting, hidden: !transcript.length });
  byId("messages").tabIndex = isChatting ? 0 : -1;
  byId("transcript").replaceChildren(...transcript.flatMap((line) => lineFor(line, told)));
  if (status === "active") {
    byId("result").hidden = true;
    showPicks(reply, tap);
    return toEnd();
  }
  clearPicks();
  if (box.value.trim()) report(say("This was not sent: {text}", { text: box.value }));
  if (practice) return showLastWord(told);
  await showResult();
  byId("result").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// It goes below the conversation, so that the last answer's verdict stays in view.
async function showLastWord(told) {
  byId("last-word").replaceChildren(element("div.stack.centred", await lastWord(attempt, told)));
  byId("last-word").hidden = false;
  byId("last-word").focus();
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
  const view = attempt.retry
    ? retryView(result, attempt)
    : resultView(result, attempt, await nextStep(result, attempt), changed);
  shownResult = JSON.stringify(result);
  byId("result").replaceChildren(...view);
  byId("result").hidden = false;
  tellOfChange();
}

// Sending the same turn again is safe, so this goes on until it is answered or refused.
async function deliver(message) {
  const [reply, settled] = [arrivingLine(), pause(SECONDS_BETWEEN_TAPS)];
  clearPicks();
  if (!attempt.processing) byId("transcript").append(learnerLine(message));
  byId("transcript").append(reply.line);
  toEnd();
  for (let tries = 0; ; tries++) {
    try {
      reply.restart();
      for await (const [name, data] of events(`${route}turns/`, message)) {
        report();
        await settled;
        if (name === "token") reply.add(data.text);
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
    const { preface, briefing, text, coaching } = attempt.reply;
    byId("spoken").textContent = [
      preface,
      spokenBriefing(briefing),
      text,
      coaching && `${say("Coaching")}: ${coaching}`,
      spokenPicks(attempt.reply),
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
  focusAnswer();
}

function tick() {
  // The wait for a reply is given back, so the clock stands meanwhile.
  if (attempt?.status !== "active" || !attempt.expires_at || (isBusy && byId("clock").textContent)) return;
  const left = Math.max(0, Math.floor((Date.parse(attempt.expires_at) - serverTime()) / 1000));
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
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || isTouched) return;
  event.preventDefault();
  box.form.requestSubmit();
});
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (isBusy) return;
  const { text, usesBox } = composed(attempt.reply, box.value.toWellFormed?.() ?? box.value);
  if (!text) return;
  tap(text);
  if (!usesBox) return;
  setBox("");
  box.focus();
});
byId("cancel").addEventListener("click", async () => {
  const isOnRecord = !attempt.practice && !attempt.retry;
  if (isOnRecord && !(await isAgreed(say("Cancel this attempt? It still counts as one, and can't be passed.")))) return;
  call(`${route}cancel/`, {})
    .then(() => setBox(""))
    .then(load, (fault) => report(explained(fault)));
});
setInterval(tick, 1000);
setInterval(() => watch().catch(() => {}), 5000);
resume().then(focusAnswer, (fault) => report(explained(fault)));
