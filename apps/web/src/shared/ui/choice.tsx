import { type ReactNode, useId } from "react";
import "./choice.css";

interface ChoiceProps<Value> {
  label: string;
  /** `segments` is a compact row; `cards` has room for each option's summary. */
  look: "segments" | "cards";
  options: readonly { value: Value; label: string; summary?: string; disabled?: boolean }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, as real radio buttons. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const name = useId();
  const cards = props.look === "cards";
  return (
    <fieldset className={props.look}>
      <legend className="visually-hidden">{props.label}</legend>
      {props.options.map(({ value, label, summary, disabled }) => (
        <label className="option" key={value} title={cards ? undefined : summary}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          <span>{label}</span>
          {cards && <span className="muted small">{summary}</span>}
        </label>
      ))}
    </fieldset>
  );
}
