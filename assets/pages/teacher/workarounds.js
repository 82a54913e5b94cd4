// All that the dashboard needs in the browser and Streamlit has no setting or event for. Check each
// after an upgrade.
if (!window.menoWorksAround) {
  window.menoWorksAround = true;
  const main = () => document.querySelector('[data-testid="stMain"]');
  const drawnPlace = () => document.querySelector("[data-place]")?.dataset.place;
  let focused, shown, query, scrollWanted, turnWanted;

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

  // A block of HTML is replaced whole when it changes. This keeps the focus and the scroll.
  // Streamlit's widgets stop their events, so these listen on the way down.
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
    }
    if (location.search !== query) {
      query = location.search;
      turnWanted = new URLSearchParams(query).get("turn");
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
