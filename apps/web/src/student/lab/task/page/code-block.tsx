import { revealInvisible } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { read, sessionApi } from "../../../../shared/api/client.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import { ErrorMessage } from "../../../../shared/ui/feedback.tsx";
import { focusTerminal } from "../../session/focus.ts";
import { useLab } from "../../session/lab-context.ts";

interface CodeBlockProps {
  text: string;
  shows?: "output" | "error";
  /** Left out, the block is only to be read. */
  command?: string;
}

const LABELS = { output: "Output", error: "Error" };
const PROMPT_IN_USE =
  "The prompt is in use. Clear the line, or leave the program that is running, and try again.";

export function CodeBlock({ text, shows, command }: CodeBlockProps): ReactNode {
  const { id } = useLab().session;
  const put = useMutation({
    async mutationFn(json: { command: string }) {
      const { placed } = await read(sessionApi.prompt.$post({ param: { id }, json }));
      if (!placed) throw new Error(PROMPT_IN_USE);
    },
  });
  const place = (byPointer: boolean): void => {
    // From the keyboard the focus stays, or an Enter that is held down would run the command.
    const onSuccess = byPointer ? focusTerminal : undefined;
    if (command && !put.isPending) put.mutate({ command }, { onSuccess });
  };
  return (
    <div className="page-code" data-shows={shows} data-command={command ? true : undefined}>
      {shows && <span className="page-code-label">{LABELS[shows]}</span>}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button beside it is for the keyboard */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre tabIndex={0} onClick={() => getSelection()?.isCollapsed && place(true)}>
        {revealInvisible(text)}
      </pre>
      {command && (
        <IconButton
          small
          label="Put at the prompt"
          aria-description={command}
          icon={SquareTerminal}
          onClick={({ detail }) => place(detail > 0)}
        />
      )}
      {command && (
        <span className="visually-hidden" role="status">
          {put.isSuccess && "It is at the prompt. Press F6 to go there, and Enter to run it."}
        </span>
      )}
      <ErrorMessage error={put.error} />
    </div>
  );
}
