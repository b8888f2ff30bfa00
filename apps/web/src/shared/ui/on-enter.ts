import type { KeyboardEvent } from "react";

/** A key handler that acts on Enter, but not on Shift+Enter or one that confirms composed text. */
export function onEnter<Field>(act: (field: Field) => void): (event: KeyboardEvent<Field>) => void {
  return (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    act(event.currentTarget);
  };
}
