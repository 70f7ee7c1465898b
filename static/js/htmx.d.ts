/** The part of htmx 4 that our scripts use. */
declare const htmx: {
  swap(ctx: { text: string; target: Element; swap: string; sourceElement: Element }): Promise<void>;
  ajax(method: string, url: string, ctx: { source: Element; values: Record<string, string> }): Promise<void>;
};

interface HtmxContext {
  request: { action: string; body: URLSearchParams; headers: Record<string, string>; timeout: number; submitter?: Element | null };
  values?: Record<string, string>;
  response?: { headers: Headers };
  text?: string;
}

interface HTMLElementEventMap {
  "htmx:config:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:finally:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:before:swap": CustomEvent<{ ctx: HtmxContext }>;
}
