// cmi5. `completed` and `passed` are sent once for a registration, so what was sent is kept in the LMS's record store.
/** @returns {Promise<Lms>} */
// biome-ignore lint/correctness/noUnusedVariables: launch.js calls it.
async function connect() {
  const given = Object.fromEntries(new URLSearchParams(location.search));
  if (!["endpoint", "fetch", "actor", "registration", "activityId"].every((name) => given[name]))
    throw new Error("Open this from an LMS that plays cmi5.");
  const actor = JSON.parse(given.actor);
  const CATEGORY = "https://w3id.org/xapi/cmi5/context/categories/";
  const began = Date.now();

  const granted = await fetch(given.fetch, { method: "POST" })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!granted["auth-token"])
    throw new Error("This launch has been used. Close it, and open the activity again from your course.");
  const headers = {
    Authorization: `Basic ${granted["auth-token"]}`,
    "X-Experience-API-Version": "1.0.3",
    "Content-Type": "application/json",
  };

  async function store(method, route, query, body) {
    const place = `${given.endpoint.replace(/\/$/, "")}/${route}?${new URLSearchParams(query)}`;
    const response = await fetch(place, { method, headers, body: body && JSON.stringify(body), keepalive: true }).catch(
      () => null,
    );
    if (method === "GET" && response?.status === 404) return {};
    if (!response?.ok)
      throw new Error(
        "The LMS's record store has not answered. Close this, and open the activity again from your course.",
      );
    return method === "GET" ? response.json() : null;
  }
  const state = (stateId) => [
    "activities/state",
    { stateId, activityId: given.activityId, agent: given.actor, registration: given.registration },
  ];
  const launch = await store("GET", ...state("LMS.LaunchData"));
  const sent = await store("GET", ...state("plumbline.sent"));
  // The specification has an activity read these before it begins.
  await store("GET", "agents/profile", { profileId: "cmi5LearnerPreferences", agent: given.actor }).catch(() => {});

  function statement(verb, result, movesOn) {
    const context = structuredClone(launch.contextTemplate ?? {});
    const categories = ["cmi5", ...(movesOn ? ["moveon"] : [])].map((name) => ({ id: CATEGORY + name }));
    context.contextActivities = {
      ...context.contextActivities,
      category: [...(context.contextActivities?.category ?? []), ...categories],
    };
    if (result?.score && launch.masteryScore !== undefined)
      context.extensions = {
        ...context.extensions,
        "https://w3id.org/xapi/cmi5/context/extensions/masteryscore": launch.masteryScore,
      };
    return {
      id: crypto.randomUUID(),
      timestamp: new Date().toISOString(),
      actor,
      verb: { id: `http://adlnet.gov/expapi/verbs/${verb}`, display: { "en-US": verb } },
      object: { id: given.activityId, objectType: "Activity" },
      context: { ...context, registration: given.registration },
      ...(result && { result: { ...result, duration: `PT${Math.round((Date.now() - began) / 1000)}S` } }),
    };
  }

  /** @param {Mark} mark */
  function outcomeOf({ passed, score, max_score: most }) {
    const scaled = +(score / most).toFixed(4);
    // A score may not contradict the LMS's own pass mark. Plumbline's decides, so the score is then left out.
    const agrees = launch.masteryScore === undefined || passed === scaled >= launch.masteryScore;
    // These must be whole numbers, so part of a point makes it a percentage. That is never rounded up to a pass mark.
    const points = [score, most].every(Number.isInteger)
      ? { raw: score, max: most }
      : { raw: Math.floor(+(100 * scaled).toFixed(2)), max: 100 };
    return statement(
      passed ? "passed" : "failed",
      { success: passed, ...(agrees && { score: { scaled, min: 0, ...points } }) },
      true,
    );
  }

  // A statement keeps its id until the store has taken it, so that trying again can't double it.
  const unsent = {};
  let isRemembered = true;
  let hasFailed = false;
  async function once(name, value, make) {
    if (sent[name] === value) return;
    unsent[name + value] ??= make();
    await store("POST", "statements", {}, [unsent[name + value]]);
    sent[name] = value;
    isRemembered = false;
    hasFailed ||= name === "failed";
  }

  /** @param {Mark} mark */
  async function record(mark) {
    const outcome = mark.passed ? "passed" : "failed";
    if ((sent.passed ?? sent.failed) === mark.receipt) return;
    if (sent.passed) return "pass_kept";
    if ((launch.launchMode ?? "Normal") !== "Normal") return launch.launchMode === "Browse" ? "browse" : "review";
    if (mark.state !== "final") return;
    if (hasFailed) return "next_visit";
    await once("completed", true, () => statement("completed", { completion: true }, true));
    await once(outcome, mark.receipt, () => outcomeOf(mark));
  }

  // Or the next visit would send the same statements, which an LMS refuses.
  async function remember() {
    if (!isRemembered) await store("PUT", ...state("plumbline.sent"), sent);
    isRemembered = true;
  }

  await store("POST", "statements", {}, [statement("initialized")]);
  return {
    learner: {
      id: actor.account
        ? `${actor.account.homePage} ${actor.account.name}`
        : (actor.mbox ?? actor.mbox_sha1sum ?? actor.openid ?? ""),
      name: actor.name ?? actor.account?.name ?? "",
    },
    report: (mark) =>
      record(mark)
        .finally(remember)
        .catch(() => "not_saved"),
    async end() {
      await store("POST", "statements", {}, [statement("terminated", {})]).catch(() => {});
      if (launch.returnURL && /^https?:/.test(launch.returnURL) && !document.hidden) location.href = launch.returnURL;
    },
  };
}
