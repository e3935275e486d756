// Opens Plumbline in a frame, and gives the LMS the learner's mark whenever it changes.
// `connect`, from the script before this one, gives the LMS: its `learner`, `report(mark)` and `end()`.
(async () => {
  const { url } = document.body.dataset;
  const [frame, status, exit] = ["frame", "status", "exit"].map((id) => document.getElementById(id));
  const SECONDS_BETWEEN_LOOKS = 20;
  let lms, token, told, isOver = false, queue = Promise.resolve();

  async function ask(route, fields) {
    const response = await fetch(url + route, { method: "POST", credentials: "omit", body: new URLSearchParams(fields) }).catch(() => {
      throw new Error("Plumbline can't be reached. Check your connection. Your answers so far are kept.");
    });
    const body = await response.json().catch(() => ({}));
    if (!response.ok) throw new Error(body.detail ?? `Plumbline answered ${response.status}. Try again shortly.`);
    return body;
  }

  async function pass() {
    if (isOver) return;
    const mark = await ask("standing/", { token });
    if (mark.receipt !== told) {
      if (await lms.report(mark)) {
        told = mark.receipt;
        await ask("standing/", { token, told });
      }
    }
    status.textContent = mark.state === "pending" ? `${mark.words}. Open this again later, and your result will be recorded.` : mark.words;
  }
  // One at a time, so that an older mark can't overtake a newer.
  const look = () => (queue = queue.then(pass).catch((fault) => (status.textContent = fault.message)));

  function end() {
    if (isOver) return;
    isOver = true;
    return lms.end();
  }

  try {
    lms = await connect();
    addEventListener("pagehide", end);
    const ancestors = [...(location.ancestorOrigins ?? [])].map((each) => ["ancestors", each]);
    const launch = await ask("launch/", [["learner", lms.learner.id], ["name", lms.learner.name], ...ancestors]);
    token = launch.token;
    frame.src = `${launch.url}#${token}`;
  } catch (fault) {
    frame.hidden = true;
    status.textContent = fault.message;
    return;
  }
  // The message only says to look. The mark itself always comes from the service.
  addEventListener("message", (event) => event.source === frame.contentWindow && event.origin === new URL(url).origin && look());
  setInterval(look, SECONDS_BETWEEN_LOOKS * 1000);
  exit.hidden = false;
  exit.onclick = async () => {
    exit.disabled = true;
    await look();
    frame.hidden = exit.hidden = true;
    status.textContent += " — You can close this window.";
    await end();
  };
  look();
})();
