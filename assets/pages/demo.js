const POLL_MS = 1000;
// Importing torch holds up the server, so the pages beside it are given time to draw first.
const LOAD_AFTER_MS = 5000;
const byId = (id) => document.getElementById(id);
const [toggle, step, model, tour] = ["toggle", "step", "model", "tour"].map(byId);
const stops = [...tour.querySelectorAll("li")];

async function ask(name, method = "POST") {
  try {
    const response = await fetch(`/demo/${name}`, { method });
    if (!response.ok) throw new Error();
    const state = await response.json();
    toggle.value = state.playing ? "pause" : "play";
    toggle.textContent = state.finished ? "Finished" : state.playing ? "Pause" : "Play";
    toggle.disabled = step.disabled = state.finished;
    if (model.textContent !== state.model) model.textContent = model.title = state.model;
  } catch {
    model.textContent = "The demo is not answering. Is it still running?";
  }
}

async function watch() {
  await ask("state", "GET");
  setTimeout(watch, POLL_MS);
}

/** The tour's place is in the address, so that a reload keeps it. It is -1 with no tour. */
const place = () => stops.findIndex((stop) => stop.dataset.hash === location.hash);

function showStop(at) {
  history.replaceState(null, "", stops[at]?.dataset.hash ?? location.pathname);
  tour.hidden = !stops[at];
  stops.forEach((stop, each) => (stop.hidden = each !== at));
  byId("back").disabled = at === 0;
  byId("next").disabled = at === stops.length - 1;
  if (stops[at]) openOnDashboard(stops[at].dataset.opens);
}

/** The dashboard follows a click on a link of its own without loading again. */
function openOnDashboard(href) {
  const frame = byId("dashboard");
  const page = frame.contentDocument;
  if (!page?.querySelector(".bar")) return (frame.src = `/teacher/${href}`);
  const link = page.body.appendChild(page.createElement("a"));
  link.setAttribute("href", href);
  link.click();
  link.remove();
}

for (const button of document.querySelectorAll("button[value]")) {
  button.addEventListener("click", async () => {
    const action = button.value;
    // The tour tells of the class as it stands when the demo opens.
    const touring = action === "tour" || (action === "reset" && !tour.hidden);
    await ask(touring ? "tour" : action);
    if (touring) history.replaceState(null, "", stops[0].dataset.hash);
    if (touring || action === "reset") location.reload();
  });
}
byId("back").onclick = () => showStop(place() - 1);
byId("next").onclick = () => showStop(place() + 1);
byId("leave").onclick = () => showStop(-1);
addEventListener("load", () => setTimeout(ask, LOAD_AFTER_MS, "load"));
showStop(place());
watch();
