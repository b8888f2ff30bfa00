import type { KeyboardEvent, PointerEvent, ReactNode } from "react";

interface SplitterProps {
  label: string;
  /** The side on which the pane that it resizes lies. */
  side: "left" | "right";
  width: number;
  min: number;
  max: number;
  onResize(width: number): void;
}

const KEY_STEP = 24;
const CLICK_STEP = 96;

/** The edge of a pane, moved by dragging, by the arrow keys, or in steps by double clicks. */
export function Splitter({ label, side, width, min, max, onResize }: SplitterProps): ReactNode {
  const direction = side === "left" ? 1 : -1;
  const resize = (to: number): void => onResize(Math.round(Math.min(max, Math.max(min, to))));

  const drag = ({ currentTarget: handle, pointerId, clientX: start }: PointerEvent): void => {
    const done = new AbortController();
    handle.setPointerCapture(pointerId);
    handle.addEventListener("lostpointercapture", () => done.abort(), { once: true });
    window.addEventListener(
      "pointermove",
      ({ clientX }) => resize(width + (clientX - start) * direction),
      { signal: done.signal },
    );
  };
  const nudge = ({ key }: KeyboardEvent): void => {
    const step = KEY_STEP * direction;
    const to = { ArrowRight: width + step, ArrowLeft: width - step, Home: min, End: max }[key];
    if (to !== undefined) resize(to);
  };

  return (
    <hr
      className="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={drag}
      onDoubleClick={() => resize(width < max ? width + CLICK_STEP : min)}
      onKeyDown={nudge}
    />
  );
}
