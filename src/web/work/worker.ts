import { expose } from "comlink";
import { fillLargeOrder } from "../play/making/order.ts";
import * as studio from "../studio/work/jobs.ts";
import { carryRefusals } from "./refusals.ts";

const jobs = { ...studio, fillLargeOrder };

export type Jobs = typeof jobs;

carryRefusals();
expose(jobs);
