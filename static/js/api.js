// The API reference. Swagger UI's own start-up script is inline, which the content security policy forbids.

const root = document.documentElement;
const reference = document.getElementById("reference");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function followTheme() {
  root.classList.toggle("dark-mode", root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches);
}

followTheme();
prefersDark.addEventListener("change", followTheme);
new MutationObserver(followTheme).observe(root, { attributeFilter: ["data-theme"] });

// The stock layout brings a second <main> and puts links inside buttons, both of which trouble screen readers.
function insideOurPage({ React: { createElement: make } }) {
  function Layout({ getComponent, specSelectors }) {
    const part = (name) => make(getComponent(name, true));
    if (specSelectors.loadingStatus() === "failed") return make("p", null, "The schema could not be loaded.");
    if (specSelectors.loadingStatus() !== "success") return null;
    const icons = make(getComponent("SvgAssets"));
    return make("div", { className: "swagger-ui" }, icons, part("AuthorizeBtnContainer"), part("operations"), part("Models"));
  }
  return { components: { Layout, DeepLink: ({ text }) => make("span", null, text) } };
}

SwaggerUIBundle({ domNode: reference, url: reference.dataset.schema, plugins: [insideOurPage], layout: "Layout" });
