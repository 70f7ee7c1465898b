// Tells the server the teacher's time zone, for titles, lists and exports.

const site = new URL("../../..", import.meta.url).pathname;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
document.cookie = `lastcoin_zone=${zone}; path=${site}; max-age=31536000; samesite=lax`;
