import { Pause, Play } from "lucide-react";
import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { ScreenReaderButtons } from "../../shared/terminal/screen-reader.tsx";
import { useReadOnlyTerminal } from "../../shared/terminal/use-read-only-terminal.ts";
import { IconButton } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { revealInvisible } from "../../shared/ui/format.ts";
import { Time } from "../../shared/ui/time.tsx";
import { type Cast, clock, type Frame, reached } from "./cast.ts";
import { FrameWriter } from "./frame-writer.ts";

const TICK_MS = 50;
const SPEEDS = ["1", "2", "4", "8"].map((value) => ({ value, label: `${value}×` }));

interface PlayerProps {
  cast: Cast;
  startedAt: number;
  /** The position at which it opens. */
  from: number;
}

export function Player({ cast, startedAt, from }: PlayerProps): ReactNode {
  const { frames, commands, duration } = cast;
  const { ref, terminal } = useReadOnlyTerminal();
  const [{ position, playing }, move] = useState({ position: from, playing: false });
  const [speed, setSpeed] = useState("1");
  const writer = useMemo(() => terminal && new FrameWriter(terminal, frames), [terminal, frames]);
  useEffect(() => writer?.show(position), [writer, position]);

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const step = ((performance.now() - last) / 1_000) * Number(speed);
      last = performance.now();
      move((now) => {
        const next = Math.min(duration, now.position + step);
        return now.playing ? { position: next, playing: next < duration } : now;
      });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [playing, speed, duration]);

  const shown = frames[reached(frames, position) - 1];
  return (
    <div className="player">
      <div className="read-only-terminal">
        <div ref={ref} className="read-only-screen" />
      </div>
      <div className="player-controls row">
        <IconButton
          label={playing ? "Pause" : "Play"}
          icon={playing ? Pause : Play}
          variant="primary"
          onClick={() => move({ position: position < duration ? position : 0, playing: !playing })}
        />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`${clock(position)} of ${clock(duration)}`}
          min={0}
          max={Math.ceil(duration * 10) / 10}
          step={0.1}
          value={position}
          onChange={(event) => move({ position: event.target.valueAsNumber, playing })}
        />
        <span>
          {clock(position)} / {clock(duration)}
        </span>
        <Time at={new Date(startedAt + (shown?.time ?? 0) * 1_000).toISOString()} />
        <Choice label="Speed" look="segments" options={SPEEDS} value={speed} onChange={setSpeed} />
        {terminal && <ScreenReaderButtons terminal={terminal} />}
      </div>
      <Commands commands={commands} current={reached(commands, position) - 1} onMove={move} />
    </div>
  );
}

interface CommandsProps {
  commands: Frame[];
  current: number;
  onMove(to: { position: number; playing: boolean }): void;
}

const Commands = memo(function Commands({ commands, current, onMove }: CommandsProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[current]?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <nav className="player-commands" aria-label="Commands">
      {commands.length === 0 && <p className="muted">No command ended in this recording.</p>}
      <ol ref={list}>
        {commands.map(({ position, text }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
          <li key={index} className="row" aria-current={index === current || undefined}>
            <button
              type="button"
              className="fill mono"
              title="Show the screen as this command left it"
              onClick={() => onMove({ position, playing: false })}
            >
              {revealInvisible(text)}
            </button>
            <IconButton
              label={`Play from before command ${index + 1}`}
              icon={Play}
              onClick={() =>
                onMove({ position: commands[index - 1]?.position ?? 0, playing: true })
              }
            />
          </li>
        ))}
      </ol>
    </nav>
  );
});
