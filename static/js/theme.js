// A classic script in the head, so that a chosen theme is in place before the first paint.
{
  const root = document.documentElement;
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  /** With no theme the page, and the browser's bar above it, follow the system's. */
  const wear = (theme) => {
    if (theme) root.dataset.theme = theme;
    else delete root.dataset.theme;
    for (const bar of document.querySelectorAll("meta[name=theme-color]")) {
      const own = bar.dataset.for;
      bar.media = !theme ? `(prefers-color-scheme: ${own})` : theme === own ? "all" : "not all";
    }
  };
  wear(localStorage.theme);

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-toggle]")) return;
    const theme = (root.dataset.theme ?? system()) === "dark" ? "light" : "dark";
    // Toggling back to the system's theme goes back to following it.
    if (theme === system()) localStorage.removeItem("theme");
    else localStorage.theme = theme;
    wear(localStorage.theme);
  });
}
