// Opens Plumbline in a frame, and gives the LMS the learner's mark whenever it changes.
// `connect`, from the script before this one, gives the LMS.
(async () => {
  const { url } = document.body.dataset;
  const [frame, exit] = [document.querySelector("iframe"), document.querySelector("button")];
  const [notice, status] = ["notice", "status"].map((id) => document.getElementById(id));
  const SECONDS_BETWEEN_LOOKS = 20;
  const KEPT = "Your results are kept in Plumbline.";
  const ASK = `${KEPT} To have them recorded, start a new attempt in the LMS, or ask your trainer.`;
  /** @type {Record<Hindrance, string>} */
  const HINDRANCES = {
    review: `The LMS has opened this for review, so it records nothing from this visit. ${ASK}`,
    no_credit: `The LMS has opened this for no credit, so it records nothing from this visit. ${ASK}`,
    browse: `This is a preview, so the LMS records nothing from this visit. ${KEPT} An attempt here is still one of your tries.`,
    not_saved: `The LMS may not have saved this visit. ${KEPT} When you have finished, close this and open it again to have them recorded.`,
    next_visit: `The LMS takes one result in a visit. ${KEPT} Close this and open it again to have the new one recorded.`,
    pass_kept: `The LMS keeps your earlier pass, and can't be given another result. ${KEPT}`,
  };
  /** @type {Lms} */
  let lms;
  let token, told, hindered;
  let isOver = false;
  let queue = Promise.resolve();

  async function ask(route, fields) {
    const response = await fetch(url + route, {
      method: "POST",
      credentials: "omit",
      body: new URLSearchParams(fields),
    }).catch(() => {
      throw new Error("Plumbline can't be reached. Check your connection. Your answers so far are kept.");
    });
    const body = await response.json().catch(() => ({}));
    if (!response.ok) throw new Error(body.detail ?? `Plumbline answered ${response.status}. Try again shortly.`);
    return body;
  }

  async function pass() {
    if (isOver) return;
    /** @type {Mark} */
    const mark = await ask("standing/", { token });
    const hindrance = mark.receipt === told ? undefined : await lms.report(mark);
    show(mark, hindrance);
    const news = hindrance ? hindrance !== hindered && { hindrance } : mark.receipt !== told && { told: mark.receipt };
    if (news) await ask("standing/", { token, ...news });
    [told, hindered] = [hindrance ? undefined : mark.receipt, hindrance];
  }

  function show({ state, words }, hindrance) {
    const warning = HINDRANCES[hindrance] ?? "";
    // Setting it again would have it read out again.
    if (notice.textContent !== warning) Object.assign(notice, { textContent: warning, hidden: !warning });
    if (hindrance) status.textContent = `Not recorded in the LMS. In Plumbline: ${words}`;
    else if (state === "pending")
      status.textContent = `${words}. Open this again later, and your result will be recorded.`;
    else
      status.textContent =
        state === "open" ? `${words}. The LMS shows this as incomplete while you can still pass.` : words;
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
  addEventListener(
    "message",
    (event) => event.source === frame.contentWindow && event.origin === new URL(url).origin && look(),
  );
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
