// For pages that keep their state in the URL, so that a reload loses nothing.

let latestQuery = location.search;

// A link within the page, such as Change game, leaves an entry in
// the history that still holds the state of that moment.
addEventListener("popstate", () => keepURL(location.pathname + latestQuery + location.hash));

/**
 * Replaces the page's URL, and updates the language links to match.
 * @param {string} href
 */
export function keepURL(href) {
  history.replaceState(null, "", href);
  latestQuery = location.search;
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#languages a"))) {
    const query = new URLSearchParams(location.search);
    query.set("lang", link.lang);
    link.search = String(query);
  }
}

/**
 * Returns a URL with one parameter set to the values that a form has for it.
 * @param {string} href
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function withField(href, form, name) {
  const url = new URL(href);
  url.searchParams.delete(name);
  for (const value of new FormData(form).getAll(name)) url.searchParams.append(name, String(value));
  return url.href;
}
