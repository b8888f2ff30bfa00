import type { CallOptions, ChatRequest, Completion, Model } from "@shellyard/model-client";

/** This many characters of one short piece, over and over, are taken for a model that is stuck. */
const LOOP_LENGTH = 600;
const LONGEST_PIECE = 150;

/** Replies have no cap, so a model that says one thing for ever would hold its server for minutes. */
export async function completeUnlessLooping(
  model: Model,
  request: ChatRequest,
  options: CallOptions & { signal: AbortSignal },
): Promise<Completion> {
  const looping = new AbortController();
  let text = "";
  const onText = (soFar: string): void => {
    if (looping.signal.aborted) return;
    const piece = repeatedPiece(soFar);
    text = piece ? soFar.slice(0, piece - LOOP_LENGTH) : soFar;
    if (piece) looping.abort();
    options.onText?.(text);
  };
  try {
    const signal = AbortSignal.any([options.signal, looping.signal]);
    const completion = await model.complete(request, { ...options, signal, onText });
    if (!looping.signal.aborted) return completion;
  } catch (error) {
    if (!looping.signal.aborted) throw error;
  }
  return { message: { role: "assistant", content: text }, text, calls: [], ending: "cut-short" };
}

/** The length of the piece that the end of a text repeats, if it does. */
function repeatedPiece(text: string): number | undefined {
  if (text.length < LOOP_LENGTH) return undefined;
  const end = text.slice(-LOOP_LENGTH);
  const shift = end.indexOf(end.slice(0, -LONGEST_PIECE), 1);
  return shift > 0 && end.startsWith(end.slice(shift)) ? shift : undefined;
}
