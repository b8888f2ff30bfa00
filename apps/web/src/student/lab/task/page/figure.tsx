import { type ReactNode, useState } from "react";
import { figureUrl } from "../../../../shared/api/client.ts";
import { useLab } from "../../session/lab-context.ts";

interface FigureProps {
  path: string;
  alt: string;
  caption?: string;
}

/** An image from the exercise's folder. As an `img`, an SVG can neither run a script nor fetch. */
export function Figure({ path, alt, caption }: FigureProps): ReactNode {
  const { id } = useLab().session;
  const [failed, setFailed] = useState(false);
  return (
    <figure className="page-figure">
      {failed ? (
        <p className="muted">This figure did not load. {alt}</p>
      ) : (
        <img src={figureUrl(id, path)} alt={alt} onError={() => setFailed(true)} />
      )}
      {caption && <figcaption className="muted">{caption}</figcaption>}
    </figure>
  );
}
