import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import "./field.css";

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Spread the argument on the input, select or textarea. */
  children(control: { id: string; className: string; "aria-describedby"?: string }): ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  const hintId = `${id}-hint`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {hint && (
        <p id={hintId} className="muted small">
          {hint}
        </p>
      )}
      {children({ id, className: "input", "aria-describedby": hint ? hintId : undefined })}
    </div>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): ReactNode {
  return (
    <label className="checkbox row">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  /** Called once the typing pauses. */
  onSearch(text: string): void;
}

const SEARCH_PAUSE_MS = 250;

export function SearchBox({ label, value, onSearch }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      search(typed);
      setTyped(undefined);
    }, SEARCH_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="search-box">
      <Search />
      <input
        type="search"
        className="input"
        aria-label={label}
        placeholder={label}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
      />
    </div>
  );
}
