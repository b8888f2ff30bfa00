import type { Exercise } from "../exercise/exercise.ts";
import { figureType } from "../page/addresses.ts";
import { parsePage } from "../page/parse.ts";
import { variantOf } from "./variant.ts";

/** A figure that one student's page shows. No other file of the folder is theirs to see. */
export function figureOf(
  exercise: Exercise,
  seed: string,
  path: string,
): { type: string; bytes: Uint8Array } | undefined {
  const { landmarks } = parsePage(variantOf(exercise, seed).instructions);
  const isShown = landmarks.some(({ node }) => node.type === "figure" && node.path === path);
  const [type, bytes] = [figureType(path), exercise.files.get(path)];
  return isShown && type && bytes ? { type, bytes } : undefined;
}
