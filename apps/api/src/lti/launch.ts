import type { RegisteredPlatform } from "@shellyard/db";
import type { Message, ToolUrls } from "@shellyard/lti";
import type { LaunchAnswer, UserView } from "@shellyard/protocol";
import type { Lab } from "../shared/lab/lab.ts";

/** What the LMS has signed, and whose account it opens once that is settled. */
export type KeptMessage = Message & { userId?: string };

/** A launch that is known to be genuine, and to be in the browser that began it. */
export interface Launch {
  id: string;
  lab: Lab;
  platform: RegisteredPlatform;
  tool: ToolUrls;
  message: KeptMessage;
  /** Who the browser is logged in as. */
  caller?: UserView;
  answer?: LaunchAnswer;
}
