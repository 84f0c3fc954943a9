import type { Pen } from "../draw/pen.ts";

const QUARTER_TURN = Math.PI / 2;
const FRACTIONS = /* @__PURE__ */ Array.from({ length: 100 }, (_, hundredths) => String(hundredths / 100).slice(1));

/** Collects PDF path operators. pdfkit's own path calls make a buffer each, and a maze has thousands. */
export class PdfPen implements Pen {
  path = "";
  private x = 0;
  private y = 0;

  moveTo(x: number, y: number): void {
    this.path += `${this.advance(x, y)} m\n`;
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.advance(x, y)} l\n`;
  }

  /** PDF has only cubic curves; one follows up to a quarter of a circle to within 0.03%. */
  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number): void {
    const count = Math.ceil(Math.abs(toAngle - fromAngle) / QUARTER_TURN - 1e-9);
    const step = (toAngle - fromAngle) / count;
    const handle = (4 / 3) * Math.tan(step / 4) * radius;
    for (let i = 0; i < count; i++) {
      const from = fromAngle + i * step;
      const to = from + step;
      const endX = x + radius * Math.cos(to);
      const endY = y + radius * Math.sin(to);
      const first = point(this.x - handle * Math.sin(from), this.y + handle * Math.cos(from));
      const second = point(endX + handle * Math.sin(to), endY - handle * Math.cos(to));
      this.path += `${first} ${second} ${this.advance(endX, endY)} c\n`;
    }
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    const first = point((this.x + 2 * controlX) / 3, (this.y + 2 * controlY) / 3);
    const second = point((x + 2 * controlX) / 3, (y + 2 * controlY) / 3);
    this.path += `${first} ${second} ${this.advance(x, y)} c\n`;
  }

  closePath(): void {
    this.path += "h\n";
  }

  private advance(x: number, y: number): string {
    this.x = x;
    this.y = y;
    return point(x, y);
  }
}

function point(x: number, y: number): string {
  return `${spell(x)} ${spell(y)}`;
}

/** To a hundredth of a point, which is finer than any printer. A whole number is spelled much faster than a fraction. */
function spell(points: number): string {
  const hundredths = Math.round(Math.abs(points) * 100);
  return (points < 0 && hundredths > 0 ? "-" : "") + Math.floor(hundredths / 100) + FRACTIONS[hundredths % 100];
}
