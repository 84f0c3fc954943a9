import type { PageOptions } from "../print/options.ts";
import { BYTES, FLAG, TEXT, type Kinds } from "./checks.ts";
import { DRAW_KINDS } from "./draw.ts";

const { margin: _margin, solution: _solution, heat: _heat, ...LOOK_KINDS } = DRAW_KINDS;

export const PAGE_KINDS: Kinds<PageOptions> = {
  ...LOOK_KINDS,
  paper: TEXT,
  landscape: FLAG,
  binding: TEXT,
  title: TEXT,
  nameLine: FLAG,
  pageNumbers: FLAG,
  codes: FLAG,
  link: TEXT,
  language: TEXT,
  font: BYTES,
};
