// The student page's events (see ui/student/page.py). The server decides what is shown; this
// script asks for it, and keeps asking through a bad connection.
window.meno = (() => {
  const { Refusal, NotSaved, request, sleep, backOff } = menoLine;
  const PICKING = "#problems";
  const LINK = new URLSearchParams(location.search).get("class") ?? "";
  const DOUBLE_CLICK_MS = 800;
  const CLIPPED_END = 5000;

  let screen = { version: "", words: { offline: "Meno can't be reached. Trying again…" } };
  let trigger = null;
  const wantedEdits = [], madeEdits = [];
  let told = "";
  let unsent = null;
  let refused = null;
  let watching = new AbortController();
  let busy = false;
  let sentAt = -Infinity;
  let lastTap = {};
  let handAt = -Infinity;

  const find = (selector) => document.querySelector(selector);
  const box = () => find("#message textarea");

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
        const seconds = failures ? 0 : screen.status === "waiting" ? 4 : 50;
        failures = (await look(seconds, signal)) ? 0 : failures + 1;
      }
    })();
  }

  async function look(seconds, signal) {
    if (signal.aborted) return false;
    const picking = location.hash === PICKING;
    const query = { picking, link: LINK, seen: screen.version, wait: seconds };
    try {
      const next = await request(`/screen?${new URLSearchParams(query)}`, { seconds, signal });
      if (told === screen.words.offline && !unsent) tell("");
      if (next) show(next);
      return true;
    } catch {
      if (!signal.aborted) tell(screen.words.offline);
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

  /** `otherwise` is for when no answer came. */
  function explain(error, otherwise) {
    if (error instanceof NotSaved) return tell(screen.words.not_saved);
    if (!(error instanceof Refusal)) return tell(otherwise);
    const filled = (_, name) => error.answer[name].toLocaleString(screen.language);
    tell(screen.words[error.answer.key]?.replace(/{(\w+)}/g, filled) ?? error.message);
  }

  function show(next) {
    const moved = next.name !== screen.name || next.lesson !== screen.lesson;
    if (next.status !== screen.status && !unsent) tell("");
    // What was refused turned out to be private, so it leaves the box too.
    if (next.folded > screen.folded && box().value === refused) {
      clear("message");
      tell("");
    }
    // What was typed for one question, and not sent, is no answer to the next.
    if (screen.answer_to && next.answer_to !== screen.answer_to) clear("message");
    screen = next;
    trigger("select");
    if (!moved) return;
    tell("");
    menoVoice.stop();
    if (screen.name === "welcome") forget();
    const first = {
      welcome: screen.linked ? "#name input" : "#code input",
      picker: "#picker h1",
      lesson: "#message textarea",
    };
    focusOnceShown(first[screen.name], screen.name);
  }

  async function focusOnceShown(selector, name) {
    while (screen.name === name && !find(selector)?.offsetParent) await sleep(0.03);
    if (screen.name === name) find(selector).focus({ preventScroll: true });
  }

  /** Gradio calls this for the new value of each named component. */
  function draw(names) {
    document.documentElement.lang = screen.language;
    document.body.dataset.screen = screen.name;
    document.body.dataset.status = screen.status;
    for (const mark of ["linked", "trial", "hand", "checking"]) document.body.classList.toggle(mark, screen[mark]);
    menoVoice.speakIn(screen.spoken);
    return names.map((name) => screen.parts[name] ?? "");
  }

  /** Has Gradio put in a box what `change` makes of the text that it then holds. */
  function edit(name, change) {
    return new Promise((done) => {
      wantedEdits.push({ name, change, done });
      trigger("edit");
    });
  }

  /** Gradio calls this for the new text of each named box, and `edited` once it is there. */
  function edits(names) {
    const texts = {};
    for (const each of wantedEdits.splice(0)) {
      texts[each.name] = each.change(texts[each.name] ?? find(`#${each.name} :is(input, textarea)`).value);
      madeEdits.push(each);
    }
    if ("message" in texts) kept.set("draft", texts.message);
    return names.map((name) => texts[name] ?? { __type__: "update" });
  }

  const edited = () => madeEdits.splice(0).forEach(({ done }) => done());
  const clear = (name) => edit(name, () => "");

  async function insert(sign) {
    const { selectionStart: start, selectionEnd: end } = box();
    box().focus();
    await edit("message", (text) => text.slice(0, start) + sign + text.slice(end));
    box().setSelectionRange(start + sign.length, start + sign.length);
  }

  /** Leaves nothing of one child's for the next one at this device. */
  function forget() {
    kept.set("unsent", null);
    clear("message");
  }

  /** Shown once the name turns out to have been used. */
  function askForSeatCode(asking) {
    document.body.classList.toggle("returning", asking);
    if (asking) focusOnceShown("#seat input", "welcome");
    else if (find("#seat input").value) clear("seat");
  }

  function filterProblems(form) {
    const wanted = [...new FormData(form)];
    for (const card of form.parentElement.querySelectorAll(".cards button")) {
      card.hidden = wanted.some(([name, value]) => value && card.dataset[name] !== value);
    }
  }

  // What the student does

  /** Posts once however often it is clicked. Returns whether it was accepted. */
  async function post(path, body) {
    if (busy) return false;
    busy = true;
    try {
      await request(path, { body });
      return true;
    } catch (error) {
      explain(error, screen.words.unreachable);
      if (error.answer?.key === "seat_taken") askForSeatCode(true);
      return false;
    } finally {
      busy = false;
    }
  }

  /** Posts, and shows where that leads. The class's link stays, for the next child here. */
  async function go(path, body) {
    if (!(await post(path, body))) return;
    busy = true;
    history.replaceState(null, "", `/${location.search}`);
    await watch();
    clear("name");
    askForSeatCode(false);
    busy = false;
  }

  function join(code, name, seat_code) {
    if (screen.name !== "welcome") return;
    go("/api/join", { code: screen.linked ? LINK : code, name, seat_code });
  }

  function toggleHand() {
    if (performance.now() - handAt < DOUBLE_CLICK_MS) return;
    handAt = performance.now();
    post("/api/hand", { up: !screen.hand });
  }

  /** A value comes in hex, which Gradio's Markdown leaves alone whatever it spells. */
  const valueOf = (button) => decodeURIComponent(button.value.replace(/../g, "%$&"));

  function flag(message_id) {
    post(`/api/lessons/${screen.lesson}/flags`, { message_id });
    box().focus();
  }

  /** Sends at a tap, with no keyboard coming up, and leaves what is in the box alone. */
  function sendTapped(text) {
    if (unsent || (text === lastTap.text && performance.now() - lastTap.at < DOUBLE_CLICK_MS)) return;
    lastTap = { text, at: performance.now() };
    deliver({ path: screen.answer_to ?? `/api/lessons/${screen.lesson}/messages`, id: newId(), text, tapped: true });
  }

  function pickOption(button) {
    if (button.matches(".sends")) return sendTapped(valueOf(button));
    edit("message", (text) => {
      const typed = text.trim();
      const replaces = /^[A-Z]$/.test(typed) && !button.matches(".several");
      return typed && !replaces ? `${typed}, ${valueOf(button)}` : valueOf(button);
    });
  }

  // crypto.randomUUID exists only on https, and a classroom's server is seldom that.
  const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

  function send(text) {
    box().focus();
    if (unsent || (!text && performance.now() - sentAt < DOUBLE_CLICK_MS)) return;
    const route = screen.status === "closing" ? "closing" : "messages";
    deliver({ path: screen.answer_to ?? `/api/lessons/${screen.lesson}/${route}`, id: newId(), text });
  }

  /** The text stays in the box until it is stored. Resending is safe, as the id stays the same. */
  async function deliver({ path, id, text, tapped }) {
    kept.set("unsent", (unsent = { path, id, text, tapped }));
    document.body.classList.add("sending");
    for (let failures = 0; ; failures++) {
      try {
        await request(path, { body: { id, text } });
        const rest = (typed) => (typed.startsWith(text) ? typed.slice(text.length).trimStart() : typed);
        if (!tapped) await edit("message", rest);
        sentAt = performance.now();
        find("#chat [role=log]").scrollTop = 0;
        tell("");
        if (failures) watch();
        break;
      } catch (error) {
        explain(error, screen.words.offline);
        if (error.answer?.key === "far_too_long") sendEnds({ path, id, text });
        if (error instanceof Refusal) {
          refused = text;
          break;
        }
        await backOff(failures);
      }
    }
    kept.set("unsent", (unsent = null));
    document.body.classList.remove("sending");
  }

  /** The server reads none of a message that is too large, so its ends go to the safety screen. */
  function sendEnds({ path, id, text }) {
    const ends = `${text.slice(0, CLIPPED_END)}…${text.slice(-CLIPPED_END)}`;
    request(path, { body: { id, text: ends } }).catch(() => {});
  }

  function showProblems() {
    location.hash = PICKING;
  }

  function clicked({ target, detail }) {
    const button = target.closest("button");
    if (!button || detail > 1) return;
    const { problem, assignment, practice, show, key } = button.dataset;
    if (problem !== undefined) {
      const choice = { problem_id: problem || null, assignment_id: Number(assignment) };
      go("/api/lessons", { ...choice, resume: true });
    }
    if (practice) go(`/api/practice/${practice}/next`, {});
    if (button.matches(".read")) menoVoice.read(button.closest(".tools").parentElement);
    if (button.matches(".flag")) flag(valueOf(button));
    if (button.matches(".option")) pickOption(button);
    if (key) insert(key);
    if (show === "problems") showProblems();
    if (show === "lesson") location.hash = "";
  }

  async function open() {
    const needed = ["#seat input", "#page-notice p", "#talk-notice p", "#problem", "#chat [role=log]"];
    while (!trigger || !box() || !needed.every(find)) await sleep(0.03);
    menoWorkarounds.apply(() => screen.words.you);
    await edit("message", (text) => text || (kept.get("draft") ?? ""));
    box().addEventListener("input", () => kept.set("draft", box().value));
    find("#name input").addEventListener("input", () => askForSeatCode(false));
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
    edits,
    edited,
    send,
    sayStuck: () => sendTapped(screen.words.stuck),
    showProblems,
    join,
    toggleHand,
    leave: () => go("/api/leave", {}),
    /** Gradio's way for a component's own script to set off that component's events. */
    triggerWith(given) {
      trigger = given;
    },
  };
})();
