// A classic script in the head, so that a chosen theme is in place before the first paint.
{
  const root = document.documentElement;
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  if (localStorage.theme) root.dataset.theme = localStorage.theme;

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-toggle]")) return;
    root.dataset.theme = (root.dataset.theme ?? system()) === "dark" ? "light" : "dark";
    // Toggling back to the system's theme goes back to following it.
    if (root.dataset.theme === system()) {
      delete root.dataset.theme;
      localStorage.removeItem("theme");
    } else localStorage.theme = root.dataset.theme;
  });
}
