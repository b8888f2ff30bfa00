import type { Terminal } from "@xterm/xterm";
import { Accessibility, ScrollText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { preference } from "../ui/preference.ts";
import { transcript } from "./transcript.ts";

const useScreenReader = preference<boolean>("screen-reader", false);

/** The two ways to have a terminal read out: as its output comes, or all of it as plain text. */
export function ScreenReaderButtons({ terminal }: { terminal: Terminal }): ReactNode {
  const [on, turn] = useScreenReader();
  const [text, setText] = useState<string>();
  useEffect(() => {
    terminal.options.screenReaderMode = on;
  }, [terminal, on]);

  return (
    <>
      <IconButton
        label="Screen reader mode"
        icon={Accessibility}
        aria-pressed={on}
        onClick={() => turn(!on)}
      />
      <IconButton
        label="Transcript"
        icon={ScrollText}
        onClick={() => setText(transcript(terminal))}
      />
      {text !== undefined && (
        <Dialog title="Transcript" onClose={() => setText(undefined)}>
          <textarea
            className="input mono"
            aria-label="The terminal's text"
            data-default
            readOnly
            rows={18}
            value={text}
          />
        </Dialog>
      )}
    </>
  );
}
