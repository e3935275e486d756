// SCORM 1.2 and 2004. Each value is committed as it is set, since a commit made while the page closes is often lost.
/** @returns {Promise<Lms>} */
// biome-ignore lint/correctness/noUnusedVariables: launch.js calls it.
async function connect() {
  const isOld = document.body.dataset.kind === "scorm12";
  const RANGE = ["score.min", "score.max"];
  const api = apiAbove(window) ?? apiAbove(window.top.opener) ?? apiAbove(window.opener);
  if (!api) throw new Error(`No LMS was found. Open this from an LMS that plays SCORM ${isOld ? "1.2" : "2004"}.`);

  function apiAbove(start) {
    for (let place = start; place; place = place === place.parent ? null : place.parent) {
      try {
        const found = place[isOld ? "API" : "API_1484_11"];
        if (found) return found;
      } catch {
        /* That window is another site's. */
      }
    }
  }
  const call = (name, ...values) => String(api[(isOld ? "LMS" : "") + name](...values));
  const core = isOld ? "cmi.core." : "cmi.";
  const who = (part) => call("GetValue", `${core}${isOld ? "student" : "learner"}_${part}`);

  if (call("Initialize", "") !== "true")
    throw new Error("The LMS did not start the lesson. Close this, and open it again.");
  const read = (key) => call("GetValue", core + key);
  const mode = read(isOld ? "lesson_mode" : "mode");
  const unrecorded = mode === "browse" || mode === "review" ? mode : read("credit") === "no-credit" && "no_credit";
  const began = Date.now();
  // SCORM 1.2 writes a name as "Last, First". 2004 may put its language before it.
  const name = who("name")
    .replace(/^\{lang=[^}]*\}/, "")
    .replace(/^([^,]+),\s*([^,]+)$/, "$2 $1");

  /** @param {Mark} mark */
  function valuesOf({ state, passed, score, max_score: most }) {
    const isFinal = state === "final";
    const outcome = passed ? "passed" : "failed";
    // No score goes with "incomplete", or Moodle's "Force completed" would end the attempt.
    const points = isFinal ? { "score.min": 0, "score.max": 100, "score.raw": +((100 * score) / most).toFixed(2) } : {};
    const exit = passed ? (isOld ? "" : "normal") : "suspend";
    // 1.2 has one status, and many an LMS takes "completed" for a pass. So a result that waits is incomplete.
    if (isOld) return { ...points, lesson_status: isFinal ? outcome : "incomplete", exit };
    const scaled = isFinal ? { "score.scaled": +(score / most).toFixed(4) } : {};
    return {
      ...points,
      ...scaled,
      success_status: isFinal ? outcome : "unknown",
      completion_status: isFinal ? "completed" : "incomplete",
      exit,
    };
  }

  // Moodle sends its server only what has changed since the last commit, even if that one failed. So a later commit
  // that succeeds proves nothing about a value that was in a failed one.
  const doubtful = new Map();
  function save(values) {
    const entries = Object.entries(values);
    // An LMS need not support a score's range.
    const refused = entries.filter(
      ([key, value]) => call("SetValue", core + key, String(value)) !== "true" && !RANGE.includes(key),
    );
    const isCommitted = call("Commit", "") === "true";
    for (const [key, value] of entries) {
      if (!isCommitted) doubtful.set(key, value);
      else if (doubtful.get(key) !== value) doubtful.delete(key);
    }
    return isCommitted && !refused.length && entries.every(([key]) => !doubtful.has(key));
  }

  function isHeld(mark) {
    const values = valuesOf(mark);
    const outcome = isOld ? "lesson_status" : "success_status";
    return (
      mark.state === "final" &&
      read(outcome) === values[outcome] &&
      Math.abs(parseFloat(read("score.raw")) - values["score.raw"]) < 1
    );
  }

  // Before anything else can go wrong: Moodle takes a lesson that ends as "not attempted" for completed, in any mode.
  const progress = isOld ? "lesson_status" : "completion_status";
  if (["", "not attempted", "unknown"].includes(read(progress)))
    save({ [progress]: isOld && mode === "browse" ? "browsed" : "incomplete", exit: "suspend" });

  return {
    learner: { id: who("id"), name },
    report(mark) {
      if (unrecorded) return isHeld(mark) ? undefined : unrecorded;
      return save(valuesOf(mark)) ? undefined : "not_saved";
    },
    end() {
      const seconds = Math.round((Date.now() - began) / 1000);
      call(
        "SetValue",
        `${core}session_time`,
        isOld ? new Date(seconds * 1000).toISOString().slice(11, 19) : `PT${seconds}S`,
      );
      call(isOld ? "Finish" : "Terminate", "");
    },
  };
}
