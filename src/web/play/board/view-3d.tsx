// The game in three dimensions: mounts the scene, and adds its touch controls and its map. It loads on demand.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Fog } from "../../../game/fog.ts";
import type { Direction } from "../../../game/steering.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Drag } from "../../canvas/gestures.ts";
import { isDark, reducedMotion } from "../../shell/appearance.ts";
import { createViewer, type Viewer } from "../../render3d/view.ts";
import { Pad } from "../input/pad.tsx";
import { swipes } from "../input/pointer.ts";
import { useKeys } from "../input/view-keys.ts";
import type { Session } from "../session.ts";
import { giveUp3d } from "../stage.ts";
import { Minimap, type Mapped } from "../extras/minimap.tsx";
import { palette } from "./palette.ts";
import { restingPose } from "./ball.ts";

const GHOST_TICK_MS = 50;
const CONE = new Path2D("M1.3-1.2L3 0 1.3 1.2Q1.8 0 1.3-1.2");

export function View3d({ session }: { session: Session }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useRef<Viewer | null>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const isWalk = session.view.value === "3d";
  const [dark, isStill] = [isDark.value, reducedMotion.value];

  useLayoutEffect(() => {
    const { maze, fog } = session.game;
    const onLost = (): void => giveUp3d(session);
    const options = {
      maze,
      dark,
      isFoggy: fog !== null,
      reducedMotion: isStill,
      onLost,
      onDrawn: () => session.appear(),
    };
    viewer.current = canvas.current && createViewer(canvas.current, options);
    return canvas.current && viewer.current ? drive(viewer.current, canvas.current, session) : onLost();
  }, [session, dark, isStill]);
  useKeys({
    "[": () => viewer.current?.turnStack(-1, 0),
    "]": () => viewer.current?.turnStack(1, 0),
    "{": () => viewer.current?.turnStack(0, -1),
    "}": () => viewer.current?.turnStack(0, 1),
  });

  const map = useMemo(() => exploredMap(session), [session]);
  useLayoutEffect(() => session.latest.subscribe(map.update), [map]);

  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });
  const steer = (vector: Point): void => session.steer(directionOf(vector));
  return (
    <>
      <canvas
        ref={canvas}
        class={isWalk ? "picture" : "picture is-model"}
        onPointerDown={(event) => (drag.current = isWalk ? swipes(pointOf(event), steer) : undefined)}
        onPointerMove={(event) => event.buttons > 0 && drag.current?.move(pointOf(event))}
      />
      {isWalk && <Minimap session={session} mapped={map} />}
      <Pad session={session} />
    </>
  );
}

function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** Keeps the scene in step with the game. Returns a function that disposes of it. */
function drive(viewer: Viewer, canvas: HTMLCanvasElement, session: Session): () => void {
  const { game } = session;
  let ghost = game.ghostCell(performance.now());
  const show = (): void => {
    const { cell, trail, isPaused } = game.run;
    ghost = game.ghostCell(performance.now());
    viewer.show({
      cell,
      heading: session.heading,
      trail,
      hint: game.hint?.cells,
      ghost,
      seen: game.fog?.seen,
      isPaused,
    });
  };
  const stops = [
    session.latest.subscribe(({ what }) => {
      show();
      if (what === "bump") viewer.bump();
    }),
    session.view.subscribe((view) => view !== "2d" && viewer.setMode(view === "3d" ? "walk" : "stack")),
  ];
  const timer =
    game.setup.ghost && setInterval(() => ghost !== game.ghostCell(performance.now()) && show(), GHOST_TICK_MS);
  const observer = new ResizeObserver(() => viewer.resize());
  observer.observe(canvas);
  return () => {
    for (const stop of stops) stop();
    clearInterval(timer);
    observer.disconnect();
    viewer.dispose();
  };
}

/** A map that fills in as the player explores, with a cone for the way they face. */
function exploredMap(session: Session): Mapped & { update: () => void } {
  const { maze, run, fog: ownFog } = session.game;
  const fog = ownFog ?? new Fog(maze, run.route);
  const pose = signal(restingPose(run));
  let mappedCells = run.route.length;
  return {
    pose,
    fog,
    leastScale: 12,
    update() {
      while (mappedCells < run.route.length) fog.lightFrom(run.route[mappedCells++]);
      pose.value = restingPose(run);
    },
    paintOver(brush, { at }) {
      brush.at(at, brush.radius, (pen) => {
        pen.rotate(session.heading);
        pen.fillStyle = palette.peek().thread;
        pen.fill(CONE);
      });
    },
  };
}
