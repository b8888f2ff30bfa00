import type { NewEvent, Sequel } from "@shellyard/protocol";

/** What came of a decision, from the events between it and the tutor's next step. */
export function toSequel(request: string | null, undone: boolean, events: NewEvent[]): Sequel {
  const sequel: Sequel = {
    request,
    preview: null,
    approval: null,
    suggested: false,
    result: null,
    paths: [],
    undone: false,
  };
  let approvalId: string | undefined;
  for (const { type, data } of events) {
    switch (type) {
      case "approval.requested":
        approvalId = data.approvalId;
        sequel.preview = data.preview;
        sequel.approval = "waiting";
        break;
      case "approval.answered":
        if (data.approvalId !== approvalId) break;
        sequel.approval = data.lapsed ?? (data.approve ? "approved" : "declined");
        break;
      case "command.suggested":
        sequel.suggested = true;
        break;
      case "command.finished":
        sequel.result = {
          exitCode: data.exitCode,
          output: data.output,
          timedOut: data.timedOut ?? false,
        };
        break;
      case "change.recorded":
        sequel.paths = data.paths;
        sequel.undone = undone;
        break;
    }
  }
  return sequel;
}
