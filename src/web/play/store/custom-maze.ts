// A maze too large for a code has no address, so it is kept in the browser's database for as long as a run in it is.

import { createStore, delMany, get, keys, setMany } from "idb-keyval";
import { partsOf } from "../../../game/shelf.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { canSave } from "../../shell/storage.ts";
import { upgradeMazeData } from "../../shell/stored-maze.ts";
import { withLoading } from "../../work/loading.ts";
import { runKeys } from "./runs.ts";

/** The number is the version of the stored shape. */
const LATEST = "custom.1";

const mazes = createStore("mazewright", "mazes");

function nameOf(runKey: string): string {
  return `${LATEST}.${partsOf(runKey).maze}`;
}

export async function storeCustomMaze(maze: Maze, runKey: string): Promise<void> {
  const data = maze.toData();
  try {
    await setMany(
      [LATEST, nameOf(runKey)].map((name) => [name, data]),
      mazes,
    );
    const needed = [LATEST, ...runKeys().map(nameOf)];
    await delMany(
      (await keys<string>(mazes)).filter((name) => !needed.includes(name)),
      mazes,
    );
  } catch {
    canSave.value = false;
  }
}

/** The maze of a run, or else the latest. */
export async function storedCustomMaze(runKey = ""): Promise<Maze | undefined> {
  const read = async (name: string): Promise<MazeData | undefined> => get(name, mazes);
  const data = await read(nameOf(runKey)).then(
    (own) => own ?? read(LATEST),
    () => undefined,
  );
  return data && withLoading(() => Maze.fromData(upgradeMazeData(data)));
}
