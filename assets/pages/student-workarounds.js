// All that the student's page needs and Gradio has no setting or event for. Check each after an
// upgrade. It is loaded ahead of Gradio's own scripts, by ui/student/page.py.
window.menoWorkarounds = (() => {
  const find = (selector) => document.querySelector(selector);

  // The clock of Gradio's loading screen outlives it, and asks for sixty frames a second for ever,
  // which drains a Chromebook. It keeps the function that it finds as it loads, so it is lent one
  // that stops when the page is up. Everything else then gets the browser's own again.
  const nextFrame = window.requestAnimationFrame;
  let loading = true;
  window.requestAnimationFrame = (paint) => (loading ? nextFrame(paint) : 0);

  /** Gradio labels each message with its HTML, which a screen reader would spell out. */
  function nameSpeakers(you) {
    for (const message of document.querySelectorAll("#chat .message > [aria-label*='<']")) {
      const author = message.querySelector(".author")?.textContent;
      message.role = "group";
      message.ariaLabel = message.dataset.testid === "user" ? you : author ?? "Meno";
    }
  }

  return {
    /** For once the components are drawn. `you` gives the student's name for themselves. */
    apply(you) {
      [loading, window.requestAnimationFrame] = [false, nextFrame];
      const changes = { subtree: true, childList: true, attributeFilter: ["aria-label"] };
      new MutationObserver(() => nameSpeakers(you())).observe(find("#chat"), changes);
      // Or a phone's keyboard would cover the box.
      find("meta[name=viewport]").content += ", interactive-widget=resizes-content";
      // A long problem scrolls, and must do so from the keyboard too.
      find("#task > #problem").tabIndex = 0;
      find("#seat input").inputMode = "numeric";
    },
  };
})();
