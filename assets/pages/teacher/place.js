// Streamlit reloads the page for a link and replaces a block of HTML whole when it changes.
// This keeps the teacher's place through both. The links also work without it.
if (!window.menoKeepsPlace) {
  window.menoKeepsPlace = true;
  const main = () => document.querySelector('[data-testid="stMain"]');
  const linkOf = (event) =>
    event.target.closest?.('a[href^="./"]') ?? event.target.closest?.(".class tr")?.querySelector("a");
  const drawnPlace = () => document.querySelector("[data-place]")?.dataset.place;
  let pressed, focused, shown, scrollWanted, turnWanted;

  const open = (link) => {
    history.pushState(null, "", link.getAttribute("href"));
    turnWanted = new URLSearchParams(location.search).get("turn");
    dispatchEvent(new PopStateEvent("popstate"));
  };
  addEventListener("click", (event) => {
    const link = linkOf(event);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link);
  });

  // By the second half of a double click, another button may stand where the first was: "Let the
  // class go on" in place of "Pause the class", or the next reply to approve.
  addEventListener("click", (event) => {
    if (event.detail < 2 || !event.target.closest?.(".stButton, .stFormSubmitButton")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  // A box tells the server what is in it only when it loses the focus, so a reload asks first.
  let untold = false;
  addEventListener("input", ({ target }) => (untold = !!target.closest(".st-key-lasting") && target.matches(":focus")), true);
  addEventListener("focusout", () => (untold = false), true);
  addEventListener("beforeunload", (event) => {
    if (!untold) return;
    document.activeElement.blur();
    event.preventDefault();
  });

  // A row that is redrawn between the press and the release gets no click.
  // Streamlit's widgets stop their events, so these listen on the way down.
  addEventListener("pointerdown", (event) => (pressed = event.button === 0 && linkOf(event)), true);
  addEventListener("pointerup", () => pressed && !pressed.isConnected && open(pressed), true);
  addEventListener("focusin", (event) => (focused = event.target.closest?.('a[href^="./"]')), true);

  for (const input of ["wheel", "keydown", "pointerdown"]) {
    addEventListener(input, () => (scrollWanted = null), { capture: true, passive: true });
  }
  addEventListener("scroll", () => {
    if (scrollWanted === null && shown === drawnPlace()) sessionStorage.setItem(shown, main().scrollTop);
  }, true);

  const keepPlace = () => {
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      const same = [...document.links].find((link) => link.href === focused.href);
      same?.focus({ preventScroll: true });
    }
    if (drawnPlace() && drawnPlace() !== shown) {
      shown = drawnPlace();
      scrollWanted = Number(sessionStorage.getItem(shown));
      turnWanted = new URLSearchParams(location.search).get("turn");
    }
    const turn = turnWanted && document.querySelector(".turn.opened");
    if (turn && turn.querySelector(".number").textContent === turnWanted) {
      [turnWanted, scrollWanted] = [null, null];
      turn.scrollIntoView({ block: "start" });
      main().scrollTop = 0;
    }
    // A page arrives in pieces, and may not be tall enough yet.
    if (typeof scrollWanted === "number") {
      main().scrollTop = scrollWanted;
      if (Math.round(main().scrollTop) === Math.round(scrollWanted)) scrollWanted = null;
    }
  };

  // A chart that changes is taken down and built anew. A copy beneath it fills the gap.
  const backCharts = () => {
    for (const frame of document.querySelectorAll('[class*="st-key-chart-"]')) {
      const chart = frame.querySelector(".js-plotly-plot .main-svg:has(.point)");
      if (!chart || chart === frame.copied) continue;
      frame.copied = chart;
      frame.querySelector(".understudy")?.remove();
      const copy = frame.appendChild(chart.cloneNode(true));
      copy.setAttribute("class", "understudy");
      copy.setAttribute("aria-hidden", "true");
    }
  };

  const redrawn = () => (keepPlace(), backCharts());
  new MutationObserver(redrawn).observe(document.body, { childList: true, subtree: true });
  redrawn();
}
