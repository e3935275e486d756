// What is typed stays in this browser until the service has stored it.
const PREFIX = "plumbline:";

export const kept = (name) => ({
  read() {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + name)) ?? {};
    } catch {
      return {};
    }
  },
  // An entry whose values are all empty is removed.
  write(changes) {
    const all = { ...this.read(), ...changes };
    try {
      if (Object.values(all).some(Boolean)) localStorage.setItem(PREFIX + name, JSON.stringify(all));
      else localStorage.removeItem(PREFIX + name);
    } catch {
      /* Storage is switched off, so the text lasts as long as the page. */
    }
  },
});

// Signing in again in another tab changes the cookie, and not this page.
export const csrfToken = (fromPage) => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? fromPage;
