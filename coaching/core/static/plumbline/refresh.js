// While a file is being read, keep its status up to date without reloading the page under the trainer.
async function refresh() {
  const busy = document.querySelectorAll("[data-busy]");
  if (!busy.length) return;
  try {
    const html = await (await fetch(location.href)).text();
    const fresh = new DOMParser().parseFromString(html, "text/html");
    for (const status of busy) {
      const now = fresh.getElementById(status.id);
      if (now) status.replaceWith(now);
      else status.remove();
    }
    if (document.querySelector("[data-reload-when-read]") && !document.querySelector("[data-busy]")) location.reload();
  } finally {
    setTimeout(refresh, 1500);
  }
}
addEventListener("DOMContentLoaded", () => setTimeout(refresh, 700));
