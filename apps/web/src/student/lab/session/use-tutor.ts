import { modesWithin, type SessionView, type TutorMode } from "@shellyard/protocol";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { sessionApi } from "../../../shared/api/client.ts";
import { preference } from "../../../shared/ui/preference.ts";
import { refreshSession } from "./use-session.ts";

export interface Tutor {
  mode: TutorMode;
  setMode(mode: TutorMode): void;
  /** Sends a message, from wherever on the screen. The message box shows its failure. */
  send: UseMutationResult<unknown, Error, string>;
}

const useChosenMode = preference<TutorMode>("tutor.mode", "do");

export function useTutor({ id, tutorMode: limit }: SessionView): Tutor {
  const [chosen, setMode] = useChosenMode();
  const mode = modesWithin(limit).includes(chosen) ? chosen : limit;
  const send = useMutation({
    mutationFn: (text: string) =>
      sessionApi.messages.$post({ param: { id }, json: { text, mode } }),
    // The cause may be a change to the course, such as a paused tutor.
    onError: () => refreshSession(id),
  });
  return { mode, setMode, send };
}
