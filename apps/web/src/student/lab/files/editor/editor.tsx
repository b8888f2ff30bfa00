import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { editorState, replacement } from "./editor-state.ts";
import "./editor.css";

interface EditorProps {
  path: string;
  /** The last part of the path, which chooses the language. */
  name: string;
  text: string;
  readOnly: boolean;
  onEdit(text: string): void;
}

const FROM_OUTSIDE = "load";

export default function Editor({ path, name, text, readOnly, onEdit }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const hintId = useId();
  const edited = useEffectEvent(onEdit);
  const currentText = useEffectEvent(() => text);

  useLayoutEffect(() => {
    const state = editorState(name, currentText(), [
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({
        "aria-label": `Contents of ${path}`,
        "aria-describedby": hintId,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const wasTyped = transactions.some((each) => !each.isUserEvent(FROM_OUTSIDE));
        if (docChanged && wasTyped) edited(state.sliceDoc());
      }),
    ]);
    const made = new EditorView({ state, parent: parent.current ?? undefined });
    view.current = made;
    return () => made.destroy();
  }, [path, name, readOnly, hintId]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.sliceDoc() === text) return;
    view.current?.dispatch({ ...replacement(state, text), userEvent: FROM_OUTSIDE });
  }, [text]);

  return (
    <>
      <div className="editor" ref={parent} />
      <p className="editor-keys muted small" id={hintId}>
        Ctrl+S saves. To leave the editor, press Escape and then Tab, or F6 for the terminal.
      </p>
    </>
  );
}
