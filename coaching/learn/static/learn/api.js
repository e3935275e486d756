// The public API, called with the session, or in an LMS with the launch's token.
import { csrfToken } from "../plumbline/kept.js";
import { token } from "./launch.js";
import { language, say } from "./lines.js";
import { known } from "./page.js";

export class Refusal extends Error {
  constructor(status, problem) {
    super(problem.detail);
    Object.assign(this, { status, code: problem.code });
  }
}

let clockError = 0;
export const serverTime = () => Date.now() + clockError;
export const explained = (fault) =>
  fault instanceof Refusal ? fault.message : say("The service can't be reached. Check your connection, and try again.");

async function request(route, body, accept) {
  const proof = known.launched
    ? { Authorization: `Bearer ${token || "none"}` }
    : { "X-CSRFToken": csrfToken(known.csrf) };
  const response = await fetch(new URL(route, new URL(known.api, location.href)), {
    method: body ? "POST" : "GET",
    headers: { Accept: accept, "Accept-Language": language, "Content-Type": "application/json", ...proof },
    body: body && JSON.stringify(body),
  });
  clockError = Date.parse(response.headers.get("Date")) - Date.now() || 0;
  if (response.status === 401 && known.launched)
    throw new Refusal(401, {
      detail: say("This visit has ended. Open the activity again from your course. Your answers are kept."),
    });
  if (response.status === 401) location.href = `${known.signIn}?next=${encodeURIComponent(location.pathname)}`;
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  if (!response.ok) throw new Refusal(response.status, await response.json());
  return response;
}

export const call = async (route, body) => (await request(route, body, "application/json")).json();

export async function everything(route) {
  const { results, next } = await call(route);
  return next ? [...results, ...(await everything(route.split("?")[0] + new URL(next).search))] : results;
}

export async function* events(route, body) {
  const reader = (await request(route, body, "text/event-stream")).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unread = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const blocks = (unread + part.value).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = block.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name) yield [name, JSON.parse(data)];
    }
  }
}
