/** The part of Microsoft's office.js that the add-in uses. */
interface OfficeSettings {
  get(name: string): unknown;
  set(name: string, value: string): void;
  saveAsync(done: (result: { status: "succeeded" | "failed" }) => void): void;
}

interface Window {
  /** Absent if the script was blocked. Outside Office there is no document. */
  Office?: {
    onReady(ready: () => void): void;
    context?: { document?: { settings: OfficeSettings } };
  };
}
