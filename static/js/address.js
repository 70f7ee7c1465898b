// For pages that keep their state in the address, so that a reload loses nothing.

let latestQuery = location.search;

// A link within the page, such as Change game, leaves an entry in the history that still holds the state of that moment.
addEventListener("popstate", () => keepAddress(location.pathname + latestQuery + location.hash));

/**
 * Makes an address the page's own, in every language.
 * @param {string} address
 */
export function keepAddress(address) {
  history.replaceState(null, "", address);
  latestQuery = location.search;
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#languages a"))) {
    const query = new URLSearchParams(location.search);
    query.set("lang", link.lang);
    link.search = String(query);
  }
}

/**
 * Returns an address in which a parameter has the values that a form has for it.
 * @param {string} address
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function withField(address, form, name) {
  const url = new URL(address);
  url.searchParams.delete(name);
  for (const value of new FormData(form).getAll(name)) url.searchParams.append(name, String(value));
  return url.href;
}
