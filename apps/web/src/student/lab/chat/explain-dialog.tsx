import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Loaded } from "../../../shared/ui/feedback.tsx";
import { Markdown } from "../../../shared/ui/markdown.tsx";
import { onEnter } from "../../../shared/ui/on-enter.ts";
import { useLab } from "../session/lab-context.ts";

export function ExplainDialog(props: { command: string; onClose(): void }): ReactNode {
  const { id } = useLab().session;
  const [typed, setTyped] = useState(props.command);
  const [command, setCommand] = useState(props.command);
  const explanation = useQuery({
    queryKey: ["explain", id, command],
    queryFn: () => read(sessionApi.explain.$post({ param: { id }, json: { command } })),
    enabled: command !== "",
    staleTime: Number.POSITIVE_INFINITY,
  });
  const explain = (): void => setCommand(typed.trim());

  return (
    <Dialog title="Explain a command" onClose={props.onClose}>
      <div className="explain-form row">
        <textarea
          className="input mono"
          aria-label="Command"
          data-default
          placeholder="tar -czf notes.tgz notes"
          rows={Math.min(6, typed.split("\n").length)}
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onEnter(explain)}
        />
        <Button variant="primary" onClick={explain}>
          Explain
        </Button>
      </div>
      <div aria-live="polite">
        {command ? (
          <Loaded query={explanation}>{({ text }) => <Markdown text={text} />}</Loaded>
        ) : (
          <p className="muted">Each part is looked up in your sandbox's manual. Nothing is run.</p>
        )}
      </div>
    </Dialog>
  );
}
