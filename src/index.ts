// The entry `mazewright`. All here is synchronous, but for loading.

export { fromCode, toCode } from "./code/code.ts";
export { paintDrawing } from "./draw/paint.ts";
export { Batch } from "./generate/batch.ts";
export { generate } from "./generate/generate.ts";
export { loadOrganic } from "./generate/organic.ts";
export { loadPuzzles } from "./generate/puzzle-maker.ts";
export { withEnds } from "./generate/with-ends.ts";
export { drawMaze } from "./draw/draw-maze.ts";
export { fromTiles } from "./read/from-tiles.ts";
export { parseText } from "./read/text/parse.ts";
export { MazeError } from "./maze/error.ts";
export { Maze } from "./maze/maze.ts";
export { piecesOf, withRules } from "./maze/rules/placed.ts";
export { Recording } from "./maze/recording.ts";
export { analyze } from "./solve/analyze.ts";
export { distancesFrom } from "./solve/distances.ts";
export { createRouter } from "./solve/router/router.ts";
export { solve } from "./solve/solve.ts";
export { loadOutlines } from "./shapes/outlines.ts";
export { maskFromText } from "./shapes/text.ts";
export { toJson } from "./write/data/json.ts";
export { toTiles } from "./write/data/tiles.ts";
export { toSvg } from "./write/svg/svg.ts";
export { toText } from "./write/text/text.ts";

// Options, and the names that they take.
export type { DrawOptions, PartOptions, StyleName } from "./draw/options.ts";
export type { SvgOptions } from "./options/draw.ts";
export type { Length } from "./options/lengths.ts";
export type { ThemeName } from "./draw/themes.ts";
export type { TileOptions } from "./write/data/tiles.ts";
export type { ParseOptions } from "./read/options.ts";
export type { CodeOptions, EndsOptions, GenerateOptions } from "./options/maze.ts";
export type { ToTextOptions } from "./write/text/text.ts";
export type { GridName } from "./maze/lattices/index.ts";
export type { Art, TracedArt } from "./maze/art.ts";
export type { Mask } from "./maze/mask.ts";
export type { RuleName } from "./maze/rules/index.ts";
export type { PieceKind } from "./maze/rules/pieces.ts";
export type { PlacedPiece } from "./maze/rules/placed.ts";
export type { OutlineName } from "./shapes/outlines.ts";
export type { AlgorithmName, EndsName, PickName } from "./maze/spec.ts";
export type { Grade } from "./solve/difficulty.ts";
export type { FromTilesOptions, RouterOptions } from "./options/routes.ts";
export type { SolveOptions } from "./options/solve.ts";
export type { SolverName } from "./solve/solvers.ts";

// Results.
export type { TileArea, TileDoor, TileKey } from "./write/data/tile-map.ts";
export type { TileMap } from "./write/data/tiles.ts";
export type { MazeErrorKind } from "./maze/error.ts";
export type { EndsFrom, MazeData, Unit } from "./maze/maze.ts";
export type { Path } from "./maze/path.ts";
export type { Position } from "./maze/position.ts";
export type { Room } from "./maze/rooms.ts";
export type { Step, StepKind } from "./maze/recording.ts";
export type { Analysis } from "./solve/analyze.ts";
export type { Router } from "./solve/router/router.ts";
export type { Solution } from "./solve/search.ts";

// Drawing on a surface of your own.
export type { Drawing, Layer } from "./draw/drawing.ts";
export type { Layout } from "./draw/layout.ts";
export type { Canvas } from "./draw/paint.ts";
export type { Pen } from "./draw/pen.ts";
export type { Area, Region } from "./draw/region.ts";

// What a maze is made of, for code that works on cell numbers.
export type { Cell, Crossing, Grid, GridPlan } from "./maze/grid.ts";
export type { Arc, Edge, Lattice, Point, Rule } from "./maze/lattices/lattice.ts";
export type { MazeParts, Opening } from "./maze/maze.ts";
export type { Side, Sides } from "./maze/sides.ts";
export type { Spec } from "./maze/spec.ts";

// Algorithms of your own.
export type { Carver, CarverTools } from "./generate/own-carver.ts";
export type { Solver, SolverTools } from "./solve/own-solver.ts";
