export const MESSAGE_BOX_ID = "tutor-message";

export function focusMessageBox(): void {
  document.getElementById(MESSAGE_BOX_ID)?.focus();
}

export function focusTerminal(): void {
  document
    .querySelector<HTMLElement>(".terminal-screen:not([inert]) .xterm-helper-textarea")
    ?.focus();
}

/** Whether moving the focus now would interrupt nothing: it is nowhere, or in the empty box. */
export function focusIsIdle(): boolean {
  const active = document.activeElement;
  if (active instanceof HTMLTextAreaElement) return active.id === MESSAGE_BOX_ID && !active.value;
  return active === document.body;
}

/** An exam has no tutor to go to from the terminal. */
export function focusInstructions(): void {
  document.querySelector<HTMLElement>('[aria-label="Instructions"]')?.focus();
}
