// The student page's events (see ui/student/page.py). The server decides what is shown; this
// script asks for it, and keeps asking through a bad connection.
window.meno = (() => {
  const PICKING = "#problems";
  const OFFLINE = "Meno can't be reached. Trying again… What you typed is safe.";
  const PATIENCE_SECONDS = 10;
  const DOUBLE_CLICK_MS = 800;

  let screen = { version: "" };
  let redraw = null;
  let told = "";
  let unsent = null;
  let watching = new AbortController();
  let busy = false;
  let sentAt = -Infinity;

  const find = (selector) => document.querySelector(selector);
  const box = () => find("#message textarea");
  const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
  const backOff = (failures) => sleep(Math.min(0.5 * 2 ** failures, 3) + Math.random() / 2);

  // Kept for this tab only, and lost without harm where the browser forbids storage.
  const kept = {
    get(name) {
      try { return JSON.parse(sessionStorage.getItem(name)); } catch { return null; }
    },
    set(name, value) {
      try { sessionStorage.setItem(name, JSON.stringify(value)); } catch {}
    },
  };

  // Talking to the server

  class Refusal extends Error {}

  /** Throws a Refusal when Meno says no, and some other error when no answer came. */
  async function request(path, { body, seconds = 0, signal } = {}) {
    const call = new AbortController();
    const stop = () => call.abort();
    const timer = setTimeout(stop, (seconds + PATIENCE_SECONDS) * 1000);
    signal?.addEventListener("abort", stop);
    try {
      const response = await fetch(path, {
        signal: call.signal,
        ...(body && {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(body),
        }),
      });
      if (response.status === 204) return null;
      if (response.status === 413) throw new Refusal("That is far too long. Please shorten it.");
      const answer = await response.json();
      if (!response.ok) throw answer.error ? new Refusal(answer.error) : new Error();
      return answer;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }

  /** Shows the current screen, then waits for each change. A hidden tab asks for nothing. */
  async function watch() {
    watching.abort();
    const { signal } = (watching = new AbortController());
    const reached = await look(0, signal);
    (async () => {
      let failures = reached ? 0 : 1;
      while (!signal.aborted && !document.hidden) {
        if (failures) await backOff(failures);
        // A dead connection shows only as silence, so ask again sooner while a reply is due.
        const seconds = failures ? 0 : screen.status === "waiting" ? 10 : 50;
        failures = (await look(seconds, signal)) ? 0 : failures + 1;
      }
    })();
  }

  async function look(seconds, signal) {
    if (signal.aborted) return false;
    const query = { picking: location.hash === PICKING, seen: screen.version, wait: seconds };
    try {
      const next = await request(`/screen?${new URLSearchParams(query)}`, { seconds, signal });
      if (told === OFFLINE && !unsent) tell("");
      if (next) show(next);
      return true;
    } catch {
      if (!signal.aborted) tell(OFFLINE);
      return false;
    }
  }

  // Showing

  /** In a lesson the notice goes by the box, where a phone's keyboard cannot push it away. */
  function tell(text) {
    if (text === told) return;
    told = text;
    find("#talk-notice p").textContent = screen.name === "lesson" ? text : "";
    find("#page-notice p").textContent = screen.name === "lesson" ? "" : text;
  }

  function show(next) {
    const moved = next.name !== screen.name || next.lesson !== screen.lesson;
    screen = next;
    redraw();
    if (!moved) return;
    tell("");
    if (screen.name === "welcome") forget();
    const first = { welcome: "#name input", picker: "#picker h1", lesson: "#message textarea" };
    focusOnceShown(first[screen.name], screen.name);
  }

  async function focusOnceShown(selector, name) {
    while (screen.name === name && !find(selector)?.offsetParent) await sleep(0.03);
    if (screen.name === name) find(selector).focus({ preventScroll: true });
  }

  /** Gradio calls this for the new value of each named component. */
  function draw(names) {
    document.body.dataset.screen = screen.name;
    return names.map((name) => screen.parts[name] ?? (name === "chat" ? [] : ""));
  }

  function type(field, text) {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Leaves nothing of one child's for the next one at this device. */
  function forget() {
    kept.set("unsent", null);
    type(box(), "");
  }

  function filterProblems(form) {
    const wanted = [...new FormData(form)];
    for (const card of document.querySelectorAll("#picker .cards button")) {
      card.hidden = wanted.some(([name, value]) => value && card.dataset[name] !== value);
    }
  }

  // What the student does

  /** Posts once however often it is clicked, then shows where that leads. */
  async function act(path, body) {
    if (busy) return;
    busy = true;
    try {
      await request(path, { body });
      history.replaceState(null, "", "/");
      await watch();
      type(find("#name input"), "");
    } catch (error) {
      tell(error instanceof Refusal ? error.message : "Meno can't be reached. Please try again.");
    } finally {
      busy = false;
    }
  }

  function send(text) {
    box().focus();
    if (unsent || (!text && performance.now() - sentAt < DOUBLE_CLICK_MS)) return;
    // crypto.randomUUID exists only on https, and a classroom's server is seldom that.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    deliver({ lesson: screen.lesson, id, text });
  }

  /** The text stays in the box until it is stored. Resending is safe, as the id stays the same. */
  async function deliver({ lesson, id, text }) {
    kept.set("unsent", (unsent = { lesson, id, text }));
    document.body.classList.add("sending");
    for (let failures = 0; ; failures++) {
      try {
        await request(`/api/lessons/${lesson}/messages`, { body: { id, text } });
        if (box().value.startsWith(text)) type(box(), box().value.slice(text.length).trimStart());
        sentAt = performance.now();
        find("#chat [role=log]").scrollTop = 0;
        tell("");
        if (failures) watch();
        break;
      } catch (error) {
        tell(error instanceof Refusal ? error.message : OFFLINE);
        if (error instanceof Refusal) break;
        await backOff(failures);
      }
    }
    kept.set("unsent", (unsent = null));
    document.body.classList.remove("sending");
  }

  function showProblems() {
    location.hash = PICKING;
  }

  function clicked({ target, detail }) {
    const { problem, show } = target.closest("button")?.dataset ?? {};
    if (detail > 1) return;
    if (problem !== undefined) act("/api/lessons", { problem_id: problem || null });
    if (show === "problems") showProblems();
    if (show === "lesson") location.hash = "";
  }

  /** Gradio labels each message with its HTML, which a screen reader would spell out. */
  function nameSpeakers() {
    for (const message of document.querySelectorAll("#chat .message > [aria-label*='<']")) {
      message.role = "group";
      message.ariaLabel = message.dataset.testid === "user" ? "You" : "Meno";
    }
  }

  async function open() {
    const needed = ["#name input", "#page-notice p", "#talk-notice p", "#chat [role=log]"];
    while (!redraw || !box() || !needed.every(find)) await sleep(0.03);
    find("meta[name=viewport]").content += ", interactive-widget=resizes-content";
    const changes = { subtree: true, childList: true, attributeFilter: ["aria-label"] };
    new MutationObserver(nameSpeakers).observe(find("#chat"), changes);
    type(box(), kept.get("draft") ?? "");
    box().addEventListener("input", () => kept.set("draft", box().value));
    document.addEventListener("click", clicked);
    document.addEventListener("change", ({ target }) => target.form && filterProblems(target.form));
    document.addEventListener("visibilitychange", watch);
    addEventListener("hashchange", watch);
    addEventListener("online", watch);
    await watch();
    if (kept.get("unsent")) deliver(kept.get("unsent"));
  }

  return {
    open,
    draw,
    send,
    showProblems,
    join: (name) => screen.name === "welcome" && act("/api/join", { name }),
    leave: () => act("/api/leave", {}),
    drawWith(trigger) {
      redraw = () => trigger("select");
    },
  };
})();
