import type { Terminal } from "@xterm/xterm";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Keyboard } from "lucide-react";
import type { ReactNode } from "react";
import { AWKWARD_KEYS, arrowKey } from "../../../shared/terminal/keys.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { useMedia } from "../../../shared/ui/media.ts";
import { Menu, MenuItem } from "../../../shared/ui/menu.tsx";

const IN_THE_ROW = ["Escape", "Tab", "Ctrl+C"] as const;
const ARROWS = [
  ["Left", ArrowLeft],
  ["Up", ArrowUp],
  ["Down", ArrowDown],
  ["Right", ArrowRight],
] as const;

function press(terminal: Terminal, key: string): void {
  terminal.input(key);
  terminal.focus();
}

export function KeyMenu({ terminal }: { terminal: Terminal }): ReactNode {
  return (
    <Menu label="Press a key" icon={Keyboard}>
      {Object.entries(AWKWARD_KEYS).map(([name, key]) => (
        <MenuItem key={name} onSelect={() => press(terminal, key)}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** On a touch screen, the keys that a shell needs most and the on-screen keyboard lacks. */
export function KeyRow({ terminal }: { terminal: Terminal }): ReactNode {
  if (!useMedia("(any-pointer: coarse)")) return null;
  return (
    <fieldset
      className="key-row row"
      aria-label="Keys"
      // The on-screen keyboard would close if the terminal lost the focus.
      onMouseDown={(event) => event.preventDefault()}
    >
      {IN_THE_ROW.map((name) => (
        <Button key={name} onClick={() => press(terminal, AWKWARD_KEYS[name])}>
          {name}
        </Button>
      ))}
      {ARROWS.map(([way, icon]) => (
        <IconButton
          key={way}
          variant="plain"
          label={`${way} arrow`}
          icon={icon}
          onClick={() => press(terminal, arrowKey(way, terminal.modes))}
        />
      ))}
    </fieldset>
  );
}
