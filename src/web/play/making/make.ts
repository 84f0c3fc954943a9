import { MazeError } from "../../../maze/error.ts";
import { Maze } from "../../../maze/maze.ts";
import { withLoading } from "../../work/loading.ts";
import { Problem } from "../problem.ts";
import { fillOrder, type Order } from "./order.ts";

/** Up to here even the slowest algorithm on the thinnest grid takes only a moment. */
const QUICK_CELLS = 1600;
/** A large, hard puzzle takes seconds. */
const QUICK_PUZZLE_CELLS = 150;
const PATIENCE_MS = 20_000;

/** Makes a small maze at once, and any other in a worker, so that no link can freeze the page. */
export async function makeMaze(order: Order, cancel: AbortSignal): Promise<Maze> {
  try {
    return await makeIfSmall(order);
  } catch (error) {
    if (error instanceof MazeError && error.kind === "limit") return inWorker(order, cancel);
    throw error;
  }
}

/** Rejects with the kind `limit`, before any work, for a maze that would hold up the page. */
export function makeIfSmall(order: Order): Promise<Maze> {
  return withLoading(() => fillOrder(order, mayBePuzzle(order) ? QUICK_PUZZLE_CELLS : QUICK_CELLS));
}

function mayBePuzzle(order: Order): boolean {
  // A code of the first version has no rules. Any other has to be read to tell.
  if ("code" in order) return !/^mz1-/i.test(order.code);
  return ("options" in order ? order.options : order.like).rules !== undefined;
}

async function inWorker(order: Order, cancel: AbortSignal): Promise<Maze> {
  const { WorkerQueue } = await import("../../work/queue.ts");
  cancel.throwIfAborted();
  const queue = new WorkerQueue();
  const timer = setTimeout(() => queue.cancel(), PATIENCE_MS);
  cancel.addEventListener("abort", () => queue.cancel());
  try {
    const data = await queue.run((jobs) => jobs.fillLargeOrder(order));
    cancel.throwIfAborted();
    if (!data) throw new Problem("slow");
    return await withLoading(() => Maze.fromData(data));
  } finally {
    clearTimeout(timer);
    queue.close();
  }
}
