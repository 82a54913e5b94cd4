// Talks to the server. An answer waits in this browser until the server has it, so none is lost
// to a dropped connection, a reload or a replaced link.
const ITEMS = location.pathname.replace(/\/$/, "") + "/items";
const KEPT = `review/${ANNOTATOR}`;
const RETRY_MS = 2000;
const PATIENCE_MS = 10000;

class Refused extends Error {}

/** Tries until the server answers. */
async function ask(path, options = {}) {
  for (;;) {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(ITEMS + path, { ...options, signal });
      if (response.status < 500) {
        const body = response.status === 204 ? null : await response.json();
        outbox.show(true);
        if (!response.ok) throw new Refused(body.error);
        return body;
      }
    } catch (error) {
      if (error instanceof Refused) throw error;
    }
    outbox.show(false);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

const outbox = {
  // One entry for each question, so that two tabs cannot overwrite each other's list.
  keys: () => Object.keys(localStorage).filter((key) => key.startsWith(KEPT + "/")),
  sending: null,

  put(path, value = null) {
    localStorage.setItem(KEPT + path, JSON.stringify({ value }));
    this.show(this.online);
    this.flush();
  },

  flush() {
    return (this.sending ??= this.sendAll().finally(() => (this.sending = null)));
  },

  async sendAll() {
    for (let key; (key = this.keys()[0]); ) {
      const body = localStorage.getItem(key);
      const headers = { "Content-Type": "application/json" };
      try {
        await ask(key.slice(KEPT.length), { method: "PUT", headers, body });
      } catch (refusal) {
        // If the link itself has closed, the answers wait for it to reopen, or for the next one.
        if (!(await catchUp())) return;
        notify(refusal.message);
      }
      if (localStorage.getItem(key) === body) localStorage.removeItem(key);
    }
    this.show(true);
  },

  online: true,
  show(online) {
    this.online = online;
    const waiting = this.keys().length;
    const status = document.getElementById("saving");
    status.className = online ? "" : "offline";
    if (online) status.textContent = waiting ? "Saving…" : "All saved";
    else status.textContent = `No connection. Answers kept in this browser: ${waiting}`;
  },
};

// Version 0.1.0 kept them under the link.
for (const key of Object.keys(localStorage).filter((each) => each.startsWith(ITEMS + "/"))) {
  localStorage.setItem(KEPT + key.slice(ITEMS.length), localStorage.getItem(key));
  localStorage.removeItem(key);
}

addEventListener("beforeunload", (event) => !stopped && outbox.keys().length && event.preventDefault());
