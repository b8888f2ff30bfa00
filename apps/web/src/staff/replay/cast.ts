export interface Frame {
  /** Seconds into the playing, in which long pauses are cut short. */
  position: number;
  /** Seconds after the recording began. */
  time: number;
  /** Output. A resize is given as the sequence that sets the terminal's size. */
  text: string;
}

export interface Cast {
  /** The first clears the screen, so playing from it always draws the same. */
  frames: Frame[];
  /** Each at the moment when it ended. `text` is the command. */
  commands: Frame[];
  duration: number;
}

const setSize = (cols: unknown, rows: unknown): string => `\x1b[8;${rows};${cols}t`;

/** Reads one of the lab's own asciicasts. */
export function parseCast(source: string): Cast {
  const [header = "", ...lines] = source.trimEnd().split("\n");
  const { width, height, idle_time_limit: idle }: Record<string, number> = JSON.parse(header);
  const frames = [{ position: 0, time: 0, text: `\x1bc${setSize(width, height)}` }];
  const commands: Frame[] = [];
  let last = { position: 0, time: 0 };
  for (const line of lines) {
    const [time, code, text]: [number, string, string] = JSON.parse(line);
    last = { time, position: last.position + Math.min(time - last.time, idle ?? time) };
    if (code === "m") commands.push({ ...last, text });
    else if (code === "o") frames.push({ ...last, text });
    else if (code === "r") {
      const [cols, rows] = text.split("x");
      frames.push({ ...last, text: setSize(cols, rows) });
    }
  }
  return { frames, commands, duration: last.position };
}

/** How many of some frames have been reached at a position. */
export function reached(frames: Frame[], position: number): number {
  return frames.findLastIndex((frame) => frame.position <= position) + 1;
}

/** The command that ended nearest to a time. */
export function nearestCommand({ commands }: Cast, time: number): Frame | undefined {
  const distance = (command: Frame): number => Math.abs(command.time - time);
  return commands.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Such as 0:07, 12:30 or 1:02:03. */
export function clock(seconds: number): string {
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3_600), Math.floor(seconds / 60)];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
