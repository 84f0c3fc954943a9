import { textOf } from "../chunks.ts";
import { COARSE, PathData } from "../svg/path.ts";
import { attributesOf, svgTag } from "../svg/attributes.ts";
import type { Film } from "./animation.ts";

/** Each frame is a group that shows in its turn. A viewer that does not animate shows the last. */
export function* writeAnimatedSvg({ count, delay, lastDelay, frameAt }: Film): Iterable<string> {
  const { width, height, background } = frameAt(0);
  const total = (count - 1) * delay + lastDelay;
  const data = new PathData(COARSE);
  /** A layer that several frames have, such as the walls that a solver searches, is written once. */
  const ids = new Map<string, number>();
  yield svgTag(width, height, "");
  yield `<rect width="${width}" height="${height}" fill="${background}"/>\n`;
  for (let index = 0; index < count; index++) {
    const isLast = index === count - 1;
    const times = [0, (index * delay) / total, isLast ? 1 : ((index + 1) * delay) / total].map((time) =>
      time.toFixed(5),
    );
    yield `<g display="${isLast ? "inline" : "none"}"><animate attributeName="display" values="none;inline;none" `;
    yield `keyTimes="${times.join(";")}" calcMode="discrete" dur="${total / 100}s" repeatCount="indefinite"/>`;
    for (const layer of frameAt(index).layers) {
      layer.trace(data);
      const outline = textOf([data.take()]);
      if (outline === "") continue;
      const path = `${attributesOf(layer)} d="${outline}"`;
      const id = ids.get(path);
      yield id === undefined ? `<path id="p${ids.size}" ${path}/>` : `<use href="#p${id}"/>`;
      if (id === undefined) ids.set(path, ids.size);
    }
    yield "</g>\n";
  }
  yield "</svg>\n";
}
