import { effect, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { windowTitle } from "../../game/status.ts";
import { isTouch } from "../shell/appearance.ts";
import { Icon } from "../shell/icons.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { hash, isStudio } from "../shell/route.ts";
import { offerUndo } from "../shell/toast.tsx";
import { FlatView } from "./board/flat-view.tsx";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { extras, loadView3d } from "./extras/loading.ts";
import { attachFeel } from "./feel/feel.ts";
import { ignoreStrayTaps } from "./stray-taps.ts";
import { attachKeyboard } from "./input/keyboard.ts";
import { Actions, focusBoard, Modes } from "./panels/actions.tsx";
import { Coach } from "./panels/coach.tsx";
import { Narrator } from "./panels/narrator.tsx";
import { Notices } from "./panels/notices.tsx";
import { StandIn } from "./panels/stand-in.tsx";
import { Status } from "./panels/status.tsx";
import { Win } from "./panels/win.tsx";
import { prepare } from "./opening.ts";
import { Problem } from "./problem.ts";
import { Session } from "./session.ts";
import { catchUp, leaveStage, openRoute, stage, takeBack } from "./stage.ts";
import { gameText, section } from "./words.ts";

const View3d = onDemand(loadView3d);
const Refusal = onDemand(async () => (await import("./panels/refusal.tsx")).Refusal);

const text = section("page");
const waiting = section("waiting");

/** The game's page: whatever the address names. */
export function Play(): VNode {
  useLayoutEffect(() => {
    const stop = hash.subscribe((route) => !isStudio.peek() && openRoute(route));
    return () => {
      stop();
      leaveStage();
    };
  }, []);
  useLayoutEffect(ignoreStrayTaps, []);
  const shown = stage.value;
  return (
    <div class="game">
      <Notices />
      {shown === "loading" && <StandIn isBusy title={waiting.value.making} exit={waiting.value.cancel} />}
      {shown instanceof Problem && <Refusal problem={shown} />}
      {shown instanceof Session && <Table key={shown.id} session={shown} />}
      <Dialogs session={shown instanceof Session ? shown : undefined} />
    </div>
  );
}

function Table({ session }: { session: Session }): VNode {
  useLayoutEffect(() => attend(session), [session]);
  const [isTabbedTo, setTabbedTo] = useState(false);
  const isPaused = useComputed(() => session.watched.run.isPaused).value;
  const win = session.win.value;
  const Countdown = session.game.mode.countdown && extras.value?.Countdown;
  return (
    <div class="play" data-state={win ? "won" : isPaused ? "paused" : "playing"}>
      <Status session={session} />
      <div class="arena">
        {/* It has the focus from the start, but shows a ring only to those who came by Tab. */}
        <div
          class={isTabbedTo ? "board is-tabbed-to" : "board"}
          role="application"
          tabIndex={0}
          aria-label={text.value.maze}
          aria-describedby="narrator"
          onKeyUp={({ key }) => key === "Tab" && setTabbedTo(true)}
        >
          {session.view.value === "2d" || win ? <FlatView session={session} /> : <View3d session={session} />}
        </div>
        {isPaused ? <Paused session={session} /> : Countdown && <Countdown run={session.game.run} />}
        <Coach session={session} />
        <Narrator session={session} />
      </div>
      {win ? <Win session={session} outcome={win.outcome} review={win.review} /> : <Actions session={session} />}
      <Modes mode={session.game.mode} />
    </div>
  );
}

function Paused({ session }: { session: Session }): VNode {
  const resume = (): void => {
    focusBoard();
    session.setPaused(false);
  };
  return (
    <div class="paused" onClick={resume}>
      <h2>{text.value.paused}</h2>
      <button type="button" class="button primary">
        <Icon name="play" />
        {text.value.resume}
      </button>
      {!isTouch.value && <p class="muted">{text.value.orMove}</p>}
    </div>
  );
}

/** Ties a session to the window: its keys, its title, other tabs, and the offer to undo a restart. */
function attend(session: Session): () => void {
  const listening = new AbortController();
  const pause = (): void => session.setPaused(true);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : catchUp()), listening);
  addEventListener("focus", catchUp, listening);
  addEventListener("blur", catchUp, listening);
  addEventListener("pagehide", pause, listening);
  if (!session.game.run.isSolved) focusBoard();
  const withdraw = session.game.canTakeBack ? offerUndo(text.peek().replaced, () => takeBack(session)) : () => {};
  const stops = [
    withdraw,
    session.latest.subscribe(() => !session.game.canTakeBack && withdraw()),
    effect(() => {
      const next = session.win.value && session.game.mode.next?.();
      return next ? prepare(next) : undefined;
    }),
    () => listening.abort(),
    attachKeyboard(session),
    attachFeel(session),
    effect(() => {
      document.title = windowTitle(session.watched, gameText.value);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
