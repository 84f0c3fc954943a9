import { expose } from "comlink";
import { fillLargeOrder } from "../play/making/order.ts";
import * as studio from "../studio/work/jobs.ts";
import { withLoading } from "./loading.ts";
import { carryRefusals } from "../../platform/refusals.ts";

const jobs = { ...studio, fillLargeOrder };

export type Jobs = typeof jobs;
type Job = (...values: never[]) => unknown;

carryRefusals();
expose(Object.fromEntries(Object.entries<Job>(jobs).map(([name, job]) => [name, loading(job)])));

function loading(job: Job): Job {
  return (...values) => withLoading(() => job(...values));
}
