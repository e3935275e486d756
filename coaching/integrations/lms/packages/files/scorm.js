// SCORM 1.2 and 2004. Each value is committed as it is set, since a commit made while the page closes is often lost.
async function connect() {
  const isOld = document.body.dataset.kind === "scorm12";
  const api = apiAbove(window) ?? apiAbove(window.top.opener) ?? apiAbove(window.opener);
  if (!api) throw new Error(`No LMS was found. Open this from an LMS that plays SCORM ${isOld ? "1.2" : "2004"}.`);

  function apiAbove(start) {
    for (let place = start; place; place = place === place.parent ? null : place.parent) {
      try {
        const found = place[isOld ? "API" : "API_1484_11"];
        if (found) return found;
      } catch { /* That window is another site's. */ }
    }
  }
  const call = (name, ...values) => String(api[(isOld ? "LMS" : "") + name](...values));
  const core = isOld ? "cmi.core." : "cmi.";
  const who = (part) => call("GetValue", `${core}${isOld ? "student" : "learner"}_${part}`);

  if (call("Initialize", "") !== "true") throw new Error("The LMS did not start the lesson. Close this, and open it again.");
  const isRecording = call("GetValue", `${core}credit`) !== "no-credit" && !["browse", "review"].includes(call("GetValue", isOld ? "cmi.core.lesson_mode" : "cmi.mode"));
  const began = Date.now();
  // SCORM 1.2 writes a name as "Last, First". 2004 may put its language before it.
  const name = who("name").replace(/^\{lang=[^}]*\}/, "").replace(/^([^,]+),\s*([^,]+)$/, "$2 $1");

  function valuesOf({ state, passed, score, max_score: most }) {
    const isFinal = state === "final";
    const outcome = passed ? "passed" : "failed";
    const points = isFinal ? { "score.min": 0, "score.max": 100, "score.raw": +((100 * score) / most).toFixed(2) } : {};
    const exit = passed ? (isOld ? "" : "normal") : "suspend";
    // 1.2 has one status, and many an LMS takes "completed" for a pass. So a result that waits is incomplete.
    if (isOld) return { ...points, lesson_status: isFinal ? outcome : "incomplete", exit };
    const scaled = isFinal ? { "score.scaled": +(score / most).toFixed(4) } : {};
    return { ...points, ...scaled, success_status: isFinal ? outcome : "unknown", completion_status: isFinal ? "completed" : "incomplete", exit };
  }

  return {
    learner: { id: who("id"), name },
    report(mark) {
      if (!isRecording) return false;
      const refused = Object.entries(valuesOf(mark)).filter(([key, value]) => call("SetValue", core + key, String(value)) !== "true");
      if (call("Commit", "") !== "true" || refused.length) throw new Error("The LMS has not taken your result yet. It is kept in Plumbline, and will be offered again.");
      return true;
    },
    end() {
      const seconds = Math.round((Date.now() - began) / 1000);
      call("SetValue", `${core}session_time`, isOld ? new Date(seconds * 1000).toISOString().slice(11, 19) : `PT${seconds}S`);
      call(isOld ? "Finish" : "Terminate", "");
    },
  };
}
