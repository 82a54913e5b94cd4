// Moves through the annotator's queue. The coming items are fetched early, so each shows at once.
const AHEAD = 5;
const CATCH_UP_MS = 60000;
const sheets = new Map();
let statuses = new Map();
let current = null;
let questions = null;
let stopped = false;

const numbers = () => [...statuses.keys()];
const withStatus = (status) => numbers().filter((number) => statuses.get(number) === status);

function sheetAt(number) {
  if (!sheets.has(number)) sheets.set(number, ask(`/${number}`).catch(() => null));
  return sheets.get(number);
}

/** Shows an item, or with no number the end of the queue. */
async function go(number) {
  if (stopped) return;
  current = number ?? null;
  questions = null;
  count();
  if (current === null) return drawEnd();
  byId("desk").ariaBusy = true;
  const sheet = await sheetAt(number);
  if (current !== number || stopped) return;
  if (!sheet) {
    sheets.delete(number);
    return catchUp();
  }
  drawSheet(sheet, number);
  const save = (key, value) => {
    sheet.answers[key] = value;
    if (own.complete) statuses.set(number, "done");
    outbox.put(`/${number}/answers/${key}`, value);
    notify("");
    count();
  };
  const own = (questions = new Questions(sheet, save, () => go(toDoAfter(number))));
  scrollTalk(sheet);
  const toDo = withStatus(statuses.get(number) === "skipped" ? "skipped" : "waiting");
  toDo.filter((each) => each > number).slice(0, AHEAD).forEach(sheetAt);
}

function toDoAfter(number) {
  const waiting = withStatus("waiting");
  const later = (each) => each > number;
  return waiting.find(later) ?? waiting[0] ?? withStatus("skipped").find(later);
}

function count() {
  const done = withStatus("done").length;
  const skipped = withStatus("skipped").length;
  Object.assign(byId("progress"), { max: statuses.size || 1, value: done });
  byId("count").textContent = [
    current !== null && `Item ${numbers().indexOf(current) + 1}`,
    `${done} of ${statuses.size} done`,
    skipped && `${skipped} skipped`,
  ].filter(Boolean).join(" · ");
}

function drawEnd() {
  const left = statuses.size - withStatus("done").length;
  if (left) drawMessage("That is the end of your queue", `Still unanswered: ${left}. Press `, kbd("U"), " to go back to them.");
  else drawMessage("All done. Thank you.", "You can close this page, or press ", kbd("←"), " to look back over your answers.");
}

function stop(why) {
  stopped = true;
  questions = null;
  const kept = outbox.keys().length;
  byId("saving").hidden = true;
  drawMessage("Nothing to review here", why,
    kept && ` Answers kept in this browser: ${kept}. Open a working link of yours here, and they are sent.`);
}

const moves = {
  back: () => go(numbers().findLast((each) => current === null || each < current) ?? current),
  next: () => current !== null && go(numbers().find((each) => each > current)),
  resume: () => go(toDoAfter(0)),
  skip() {
    if (!questions) return;
    if (statuses.get(current) === "waiting") {
      statuses.set(current, "skipped");
      outbox.put(`/${current}/skipped`);
    }
    go(toDoAfter(current));
  },
};
for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;

const scroll = (pages) => byId("talk")?.scrollBy(0, pages * 0.8 * byId("talk").clientHeight);
const KEYS = {
  arrowleft: moves.back,
  arrowright: moves.next,
  s: moves.skip,
  u: moves.resume,
  arrowup: () => questions?.open(questions.at - 1),
  arrowdown: () => questions?.open(questions.at + 1),
  pageup: () => scroll(-1),
  pagedown: () => scroll(1),
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const typing = event.target.matches("input, textarea") && !key.startsWith("page");
  const native = event.target.matches(key === "enter" ? "button" : "#problem, #talk") && /enter|up|down/.test(key);
  if (typing || native || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key that is held down must not answer the next question too.
  const act = KEYS[key] ?? (!event.repeat && questions?.keys[key]);
  if (!act) return;
  event.preventDefault();
  act();
});

/** Drops the items that have been withdrawn, fetched ones too. False if the link has closed. */
async function catchUp() {
  let queue;
  try {
    queue = await ask("");
  } catch (closed) {
    stop(closed.message);
    return false;
  }
  // This page's own marks may be newer than the server's.
  const marked = ([number, status]) => [Number(number), statuses.get(Number(number)) ?? status];
  statuses = new Map(Object.entries(queue).map(marked));
  for (const number of sheets.keys()) if (!statuses.has(number)) sheets.delete(number);
  if (current !== null && !statuses.has(current)) go(toDoAfter(current));
  count();
  return true;
}

async function watch() {
  if (await catchUp()) setTimeout(watch, CATCH_UP_MS);
}

outbox.flush().then(watch).then(moves.resume);
