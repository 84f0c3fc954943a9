// The levels after the campaign, and the daily puzzle. Records assume each maze, so change none that has shipped.

import { generate } from "../generate/generate.ts";
import type { Catalog } from "../i18n/languages.ts";
import type { GridName } from "../maze/lattices/index.ts";
import type { Maze } from "../maze/maze.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { weekdayOf } from "./daily.ts";

export { worlds } from "../i18n/en/worlds.ts";

export interface SetLevel {
  /** Its name and its idea are in the catalog, under this key. */
  readonly key: keyof Catalog["worlds"]["levels"];
  readonly code: string;
  /** Where it is not the default, so that a terminal can tell without making the maze. */
  readonly grid?: GridName;
}

/** In the order of `WORLDS`. */
export const SET_LEVELS: readonly SetLevel[] = [
  {
    key: "mouse",
    grid: "organic",
    code: "mz2-efb3hn4yb1rtpc7kgw7ksh2e771ta19k88k4g0gag68s4070b4cm42m5jp911r0rg809090rg80248763p4g4g461243k7g18wwz2e",
  },
  { key: "strawberry", grid: "organic", code: "mz2-efb3hn4yb1spr7qe0r7pv0zdvymm18ge7r0mgj3x4" },
  { key: "balloon", grid: "organic", code: "mz2-ab8jkct7m4r0s810r6qw0a20nay4" },
  { key: "owl", grid: "organic", code: "mz2-ab8jkct7pv0ydy6cm0nc6zr0mag3q0" },
  { key: "lion", grid: "organic", code: "mz2-af78b4wvehxpr7qe53502189zg18cyqnx" },
  { key: "firstKey", code: "mz2-kjtgx2e4hsz2z4vmqez94n4mx7n" },
  { key: "twoKeys", code: "mz2-kjtgx2e4wpfpeawxaa6qxs4phf5jnmjtavv8mpkd03m" },
  { key: "errands", code: "mz2-kjtgx2e496kwxpbb8dxyyaeardkxechd13krjdmggmh91ptjsbz488es0bmz9" },
  { key: "vault", code: "mz2-kjtgx2e4a7kqtz7gzf276zb3v35ynt2nhnqws515c9kjx44292h0zd18jaw8f48hs155jmef8mx5kx" },
  { key: "castle", code: "mz2-kjtgx2e4a24zevxz2wjxz16ecrx7pegsjdcb5xep4ehtrk88t9kva53dm5dq44s223j28gdjm9pabdf7" },
  { key: "thinIce", code: "mz2-kja8re994zzvzffrs52qrg2hy" },
  { key: "pond", code: "mz2-kja8re9scv7vzvxvyzpzz22t64wbncn" },
  { key: "rink", code: "mz2-kja8re8gd7xzzqbkzzzzvdzeeyhhd4zqzee" },
  { key: "floe", code: "mz2-kja8re8jf7xyzfxy7ydvxzzzqyfzqxvedt9ehgrt" },
  { key: "glacier", code: "mz2-kja8re8m49zyzzzvzz6xzbqkxbrvzdvyfdzpyzmsx3jy6jmm" },
  { key: "click", code: "mz2-kh6wg4kmrh7728wvdfedty8xe8kj49s3wzhd" },
  { key: "oneWay", code: "mz2-kh6wg4kmrh772c97zmf3xqrsd49k6cz44e8h34j6b4js9emrwmv" },
  { key: "twice", code: "mz2-kh6wg4kmrh772eb6y76x3dqfqgzhx9e46fxpz46aah34mh25j68894cmxscnpxd" },
  {
    key: "circuit",
    code: "mz2-kh6wg4kmrh7724k9xxfedypmv4pyekhyx7p45mdrtskxjzc9fj3nd24b58h748h55cg8eas12j6afj98g9aas4jerfa",
  },
  {
    key: "clockwork",
    code: "mz2-kh6wg4kmrh77253sxz6nx2nxd1yxsqscjvdnqtv4y8yhq14rmfv2qpvwg85mh0jbd223sa426j4n48gxvcg84j6843s3456j684q9jjj9cn2bjk7ea52vghp8n",
  },
  { key: "threeRights", code: "mz2-khpqcf2mwfez3nwvbmhsvsvwynystkr" },
  { key: "deadEnd", code: "mz2-khpqcf2mwfez3nwvbmmjfpsypxt5t44wk0y3" },
  { key: "oldTown", code: "mz2-khpqcf2mwfez3nwvbmwpdwzbybfphf7fh2nfgba1v" },
  { key: "ringRoad", code: "mz2-khpqcf2mwfez3nwvbm86kzzn0zfxjkqyeq9xqs58hek4qc" },
  { key: "rushHour", code: "mz2-khpqcf2mwfez3nwvbma7kxfzcnq7ftyqcczxravzb6kxzcaf8rzgtn8v" },
  { key: "horns", code: "mz2-kh6p95v1taf6t8wvfze9a4f8tzfwsa" },
  { key: "lure", code: "mz2-kh6p95v1taf6ta97yexzdf4x5t6nrgesc" },
  { key: "patience", code: "mz2-kh6p95v1taf6tcb7yzhqtyqfnwtmkt6jerr95" },
  { key: "pens", code: "mz2-kh6p95v1taf6ted7expqqqdsvnvvfy498wk8rwvgpvng" },
  { key: "theseus", code: "mz2-kh6p95v1taf6t4ksyqbnfhbxsxszzpqqxza5nzhjmbt627g5ebd" },
];

/** From Sunday. Each fits a phone held upright, and a terminal of 24 rows. */
const WEEK: readonly GenerateOptions[] = [
  { rules: "minotaur", size: "8x7", difficulty: "hard" },
  { rules: "keys", size: "10x8", difficulty: "hard" },
  { rules: "ice", size: "10x8", difficulty: "medium" },
  { rules: "no-left-turn", size: "8x6", difficulty: "medium" },
  { rules: "minotaur", size: "7x6", difficulty: "medium" },
  { rules: "switches", size: "10x7", difficulty: "hard" },
  { rules: "ice", size: "10x8", difficulty: "expert" },
];

export function dailyPuzzle(date: string): Maze {
  return generate({ ...WEEK[weekdayOf(date)], seed: `puzzle ${date}` });
}
