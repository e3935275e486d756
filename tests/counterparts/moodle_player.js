// A SCORM API with the habits that Moodle's source shows. It is our own, and not Moodle.
// `visit` has the kind of package, the mode, the credit and what the LMS has stored.
// biome-ignore lint/correctness/noUnusedVariables: the player's page calls it.
function play(visit) {
  const isOld = visit.kind === "scorm12";
  const given = isOld
    ? {
        "core.student_id": visit.id,
        "core.student_name": visit.name,
        "core.lesson_mode": visit.mode,
        "core.credit": visit.credit,
        "core.lesson_status": "not attempted",
      }
    : {
        learner_id: visit.id,
        learner_name: visit.name,
        mode: visit.mode,
        credit: visit.credit,
        completion_status: "unknown",
        success_status: "unknown",
      };
  const values = {
    ...Object.fromEntries(Object.entries(given).map(([key, value]) => [`cmi.${key}`, value])),
    ...visit.stored,
  };
  const offered = { ...values };

  function store(isLast) {
    // Only what has changed since the last commit is sent, whether or not that one arrived.
    const changed = Object.fromEntries(Object.entries(values).filter(([key, value]) => offered[key] !== value));
    Object.assign(offered, changed);
    const [request, body] = [new XMLHttpRequest(), JSON.stringify([changed, isLast])];
    request.open("POST", "/track", false);
    try {
      request.send(body);
    } catch {
      // The browser lets nothing wait while a page closes.
      return String(navigator.sendBeacon("/track", body));
    }
    return request.responseText;
  }
  const api = {
    Initialize: () => "true",
    GetValue: (key) => values[key] ?? "",
    SetValue: (key, value) => {
      values[key] = value;
      return "true";
    },
    Commit: () => store(false),
    [isOld ? "Finish" : "Terminate"]() {
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return store(true);
    },
  };
  window[isOld ? "API" : "API_1484_11"] = Object.fromEntries(
    Object.entries(api).map(([name, call]) => [(isOld ? "LMS" : "") + name, call]),
  );
}
