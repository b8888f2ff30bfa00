import { defaultKeymap, history, historyKeymap, indentLess, insertTab } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageOf } from "./language.ts";

const lineEnds = new Compartment();

/** A state whose `sliceDoc()` gives the text back exactly, whatever its line ends are. */
export function editorState(name: string, text: string, more: Extension = []): EditorState {
  const language = languageOf(name, text.slice(0, 200));
  const extensions = [
    more,
    lineEnds.of(lineEndsOf(text)),
    language ? StreamLanguage.define(language) : [],
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    highlightSpecialChars(),
    bracketMatching(),
    history(),
    // A real tab, as a Makefile needs.
    keymap.of([{ key: "Tab", run: insertTab, shift: indentLess }]),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  ];
  return EditorState.create({ doc: text, extensions });
}

/** Puts another text in place of the state's, as a step that can be undone. */
export function replacement(state: EditorState, text: string): TransactionSpec {
  const endings = lineEndsOf(text);
  const { doc } = EditorState.create({ doc: text, extensions: endings });
  return {
    changes: { from: 0, to: state.doc.length, insert: doc },
    selection: { anchor: Math.min(state.selection.main.head, doc.length) },
    effects: lineEnds.reconfigure(endings),
  };
}

/** A file keeps Windows' line ends if it has no others. Any other carriage return is shown. */
function lineEndsOf(text: string): Extension {
  const end = text.includes("\r\n") && !/(?<!\r)\n/.test(text) ? "\r\n" : "\n";
  return [
    EditorState.lineSeparator.of(end),
    EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\r?\n/g, end)),
  ];
}
