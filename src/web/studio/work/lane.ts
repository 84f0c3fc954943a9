export { WorkerQueue as Lane, type Job, type Progress, type Report } from "../../work/queue.ts";
