import { feature } from "../../shared/routing/route.ts";
import { feedbackRoutes } from "./feedback-routes.ts";
import { attemptFileRoutes } from "./file-routes.ts";
import { queueRoutes } from "./queue-routes.ts";
import { rubricRoutes } from "./rubric-routes.ts";
import { workRoutes } from "./work-routes.ts";

export const handMarkingRoutes = feature()
  .route("/", attemptFileRoutes)
  .route("/", rubricRoutes)
  .route("/", queueRoutes)
  .route("/", workRoutes)
  .route("/", feedbackRoutes);
