import { useEffect, useEffectEvent } from "react";

/**
 * Runs an action for a key, such as `n` or `Ctrl+Enter`, while the focus is in the marking area.
 * A plain key that is typed into a field is left to the field.
 */
export function useMarkingKeys(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
    if (!(target instanceof HTMLElement) || altKey || repeat || target.closest("dialog")) return;
    const area = target.closest<HTMLElement>(".marking-area");
    // These have keys of their own.
    if (!area || target.closest(".line-comment, .action-form")) return;
    const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
    if (isTyping && key === "Escape") area.focus();
    const withControl = ctrlKey || metaKey;
    const action = withControl ? actions[`Ctrl+${key}`] : !isTyping && actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
