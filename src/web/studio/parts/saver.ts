import { signal } from "@preact/signals";
import { download } from "../../shell/share.ts";
import { WorkerQueue, type Job } from "../../work/queue.ts";
import { attempt } from "./attempt.ts";

/** Has a worker write files, each in its turn, and hands them to the user. */
export class Saver {
  readonly queue = new WorkerQueue();
  readonly problem = signal<unknown>(undefined);

  /** False if that failed or was canceled. */
  async save(name: string, write: Job<Blob>): Promise<boolean> {
    const file = await attempt(this.problem, this.queue.add(write));
    if (file) download(name, file);
    return file !== undefined;
  }
}
