/** The part of htmx 4 that our scripts use. */
declare const htmx: {
  swap(ctx: { text: string; target: Element; swap: string; sourceElement: Element }): Promise<void>;
};

interface HtmxRequestContext {
  sourceElement: HTMLElement;
  request: RequestInit & { submitter?: HTMLButtonElement };
  fetch: (url: string, request: RequestInit) => Promise<Response>;
}

interface HTMLElementEventMap {
  "htmx:before:request": CustomEvent<{ ctx: HtmxRequestContext }>;
}
