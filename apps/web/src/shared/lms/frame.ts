// A frame may get no cookies. Its storage is kept apart for each site that frames it, and mostly works.
const KEY = "shellyard.lms-launch";

export const isFramed = (): boolean => window.top !== window.self;

/** False if the browser lets a frame keep nothing at all. */
export function keepSecret(launchId: string, secret: string): boolean {
  try {
    localStorage.setItem(KEY, `${launchId} ${secret}`);
    return true;
  } catch {
    return false;
  }
}

export function keptSecret(launchId: string): string | undefined {
  try {
    const [id, secret] = localStorage.getItem(KEY)?.split(" ") ?? [];
    return id === launchId ? secret : undefined;
  } catch {
    return undefined;
  }
}

/** Leaves this page for the LMS, with a form. */
export function postToLms(action: string, fields: Record<string, string>): void {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}
