export { newsOf } from "../../../game/news.ts";
export { ArtLayer } from "./art-layer.ts";
export { paintInFog } from "./fog.ts";
export { narratePuzzle } from "./narration.ts";
export { PuzzleLayer } from "./puzzle-layer.ts";
export { paintScenery } from "./scenery.ts";
export { PuzzleTip } from "./tip.tsx";
