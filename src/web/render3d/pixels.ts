/** More pixels than this slow a phone down, with no visible gain. */
const MOST_PIXELS = 2_400_000;
const SLOW_FRAME_MS = 50;
/** One slow frame may be a hiccup. This many more slow ones than quick ones are a slow device. */
const SLOW_FRAMES = 4;

/** Decides how many pixels a frame gets: a device that cannot keep up draws motion at half size. */
export class PixelBudget {
  private slowFrames = 0;
  private lastMoved: number | undefined;

  get isTight(): boolean {
    return this.slowFrames >= SLOW_FRAMES;
  }

  noteFrame(now: number, isMoving: boolean): void {
    if (this.lastMoved !== undefined && !this.isTight) {
      this.slowFrames = Math.max(0, this.slowFrames + (now - this.lastMoved > SLOW_FRAME_MS ? 1 : -1));
    }
    this.lastMoved = isMoving ? now : undefined;
  }

  sizeFor({ clientWidth, clientHeight }: HTMLElement, isDraft: boolean): number[] {
    const density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    return [clientWidth, clientHeight].map((length) => Math.max(1, Math.round((length * density) / (isDraft ? 2 : 1))));
  }
}
