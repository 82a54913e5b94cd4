// The component of ui/teacher/links.py: it reports a click on a link, in place of a page load.
// The links also work without it.
export default function ({ setTriggerValue }) {
  const linkOf = ({ target }) =>
    target.closest?.('a[href^="./"]') ?? target.closest?.(".class tr")?.querySelector("a");
  const follow = (link) => {
    // st.switch_page would leave a step in the history that is the old page with the new query.
    if (link.pathname !== location.pathname) history.pushState(null, "", link.href);
    setTriggerValue("followed", link.getAttribute("href"));
  };
  const isPlain = (event) => event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey);

  window.menoLinks?.abort();
  const { signal } = (window.menoLinks = new AbortController());
  // Streamlit's widgets stop their events, so these listen on the way down.
  const listen = (name, heard) => addEventListener(name, heard, { capture: true, signal });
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
