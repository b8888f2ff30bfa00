import type { ExerciseSource } from "@shellyard/protocol";
import { FileQuestion, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/feedback.tsx";
import { onEnter } from "../../shared/ui/on-enter.ts";

type Files = ExerciseSource["files"];

interface FileEditorProps {
  files: Files;
  /** Without it, the files can only be read. */
  onChange?(files: Files): void;
}

const MANIFEST = "exercise.md";

export function FileEditor({ files, onChange }: FileEditorProps): ReactNode {
  const [chosen, choose] = useState(MANIFEST);
  const [newPath, setNewPath] = useState("");
  const file = files.find(({ path }) => path === chosen) ?? files[0];
  const add = (): void => {
    const path = newPath.trim();
    if (!path) return;
    if (!files.some((other) => other.path === path)) onChange?.([...files, { path, text: "" }]);
    choose(path);
    setNewPath("");
  };
  return (
    <div className="file-editor">
      <div className="file-editor-list">
        <ul aria-label="Files">
          {files.map((entry) => (
            <li key={entry.path} className="row" data-chosen={entry === file || undefined}>
              <button
                type="button"
                className="fill mono"
                title={entry.path}
                aria-pressed={entry === file}
                onClick={() => choose(entry.path)}
              >
                {entry.path}
              </button>
              {onChange && entry === file && entry.path !== MANIFEST && (
                <IconButton
                  label={`Delete ${entry.path}`}
                  icon={Trash2}
                  onClick={() => onChange(files.filter((other) => other !== entry))}
                />
              )}
            </li>
          ))}
        </ul>
        {onChange && (
          <div className="row">
            <input
              className="input fill mono"
              aria-label="Path of a new file"
              placeholder="files/notes.txt"
              value={newPath}
              onChange={({ target }) => setNewPath(target.value)}
              onKeyDown={onEnter(add)}
            />
            <IconButton label="Add the file" icon={Plus} onClick={add} />
          </div>
        )}
      </div>
      {file?.text === undefined ? (
        <EmptyState icon={FileQuestion} title="This file is binary or large">
          It stays as it is. To change it, export the exercise and import it again.
        </EmptyState>
      ) : (
        <NumberedText
          key={file.path}
          label={file.path}
          text={file.text}
          onChange={
            onChange && ((text) => onChange(files.with(files.indexOf(file), { ...file, text })))
          }
        />
      )}
    </div>
  );
}

interface NumberedTextProps {
  label: string;
  text: string;
  onChange?(text: string): void;
}

/** Mistakes are reported by line, so the lines are numbered, and never wrapped. */
function NumberedText({ label, text, onChange }: NumberedTextProps): ReactNode {
  const lines = text.split("\n");
  return (
    <div className="numbered-text mono">
      <pre className="muted" aria-hidden>
        {lines.map((_, index) => index + 1).join("\n")}
      </pre>
      <textarea
        aria-label={label}
        rows={lines.length + 1}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        readOnly={!onChange}
        value={text}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </div>
  );
}
