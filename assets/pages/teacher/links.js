// Follows the dashboard's own links with no page load: `st.page_link` cannot stand in a table or a
// sentence. A link moves through the history, as Back does, and Streamlit draws the new address.
// Only the browser holds that address, so no refresh that crosses a click can undo it.
if (!window.menoLinks) {
  window.menoLinks = true;
  const linkOf = ({ target }) =>
    target.closest?.('a[href^="./"]') ?? target.closest?.(".class tr")?.querySelector("a");
  const follow = (link) => {
    if (link.href !== location.href) history.pushState(null, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  const isPlain = (event) => event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey);
  // Streamlit's widgets stop their events, so these listen on the way down.
  const listen = (name, heard) => addEventListener(name, heard, true);
  let pressed;

  listen("click", (event) => {
    const link = isPlain(event) && linkOf(event);
    if (!link) return;
    event.preventDefault();
    follow(link);
  });
  // A row that is redrawn between the press and the release gets no click.
  listen("pointerdown", (event) => (pressed = isPlain(event) && linkOf(event)));
  listen("pointerup", () => pressed && !pressed.isConnected && follow(pressed));
}
