import type { LineComment, LineCommentRequest } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import type { AttemptParam } from "./href.ts";
import { attemptApi, refreshMarking } from "./queries.ts";

/** With `param`, it can be deleted. */
export function Comment({
  comment,
  param,
}: {
  comment: LineComment;
  param?: AttemptParam;
}): ReactNode {
  const remove = useMutation({
    mutationFn: (attempt: AttemptParam) =>
      attemptApi.comments[":commentId"].$delete({ param: { ...attempt, commentId: comment.id } }),
    onSuccess: refreshMarking,
  });
  return (
    <div className="line-comment">
      <div className="row">
        <p className="said">{comment.text}</p>
        {param && (
          <IconButton
            small
            label={`Delete the comment on line ${comment.line}`}
            icon={Trash2}
            busy={remove.isPending}
            onClick={() => remove.mutate(param)}
          />
        )}
      </div>
      <ErrorMessage error={remove.error} />
    </div>
  );
}

interface CommentFormProps extends Omit<LineCommentRequest, "text"> {
  param: AttemptParam;
  onClose(): void;
}

export function CommentForm({ param, path, line, onClose }: CommentFormProps): ReactNode {
  const [text, setText] = useState("");
  const add = useMutation({
    async mutationFn() {
      await attemptApi.comments.$post({ param, json: { path, line, text } });
      await refreshMarking();
    },
    onSuccess: onClose,
  });
  return (
    <div className="line-comment stack">
      <textarea
        className="input"
        aria-label={`Your comment on line ${line}`}
        // biome-ignore lint/a11y/noAutofocus: it appears because the marker asked to write in it
        autoFocus
        rows={2}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") onClose();
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !add.isPending)
            add.mutate();
        }}
      />
      <ErrorMessage error={add.error} />
      <div className="row">
        <Button small variant="primary" busy={add.isPending} onClick={() => add.mutate()}>
          Add comment
        </Button>
        <Button small onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
