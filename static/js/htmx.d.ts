/** The part of htmx 4 that our scripts use. */
declare const htmx: {
  swap(ctx: { text: string; target: Element; swap: string; sourceElement: Element }): Promise<void>;
  ajax(method: string, url: string, ctx: { source: Element; values: Record<string, string> }): Promise<void>;
};

interface HtmxRequestContext {
  fetch: (url: string, request: { body: URLSearchParams }) => Promise<Response>;
}

interface HTMLElementEventMap {
  "htmx:before:request": CustomEvent<{ ctx: HtmxRequestContext }>;
}
