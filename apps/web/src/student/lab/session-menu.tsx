import { CircleHelp, Ellipsis, Maximize, Power, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, MenuItem } from "../../shared/ui/menu.tsx";
import { focusTerminal } from "./session/focus.ts";
import { useLab } from "./session/lab-context.ts";
import { useWelcome } from "./welcome.tsx";

export function SessionMenu(): ReactNode {
  const { session, openDialog } = useLab();
  const [, showWelcome] = useWelcome();
  return (
    <Menu label="Session" icon={Ellipsis}>
      {document.fullscreenEnabled && (
        <MenuItem icon={Maximize} onSelect={fillScreen}>
          Full screen
        </MenuItem>
      )}
      <MenuItem icon={CircleHelp} onSelect={() => showWelcome(true)}>
        Getting started
      </MenuItem>
      {session.state === "ready" && (
        <MenuItem icon={RotateCcw} onSelect={() => openDialog({ name: "reset" })}>
          Reset sandbox…
        </MenuItem>
      )}
      {session.state !== "ended" && (
        <MenuItem icon={Power} onSelect={() => openDialog({ name: "end" })}>
          End session…
        </MenuItem>
      )}
    </Menu>
  );
}

/** In full screen, Chromium lets a page have the keys that it otherwise keeps for itself. */
async function fillScreen(): Promise<void> {
  await document.documentElement.requestFullscreen();
  focusTerminal();
  const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };
  await keyboard?.lock(["KeyW", "KeyT", "KeyN", "Escape"]);
}
