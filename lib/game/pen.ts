export type Pen = CanvasRenderingContext2D;

/** The picture's height. Its width is whatever there is room for. */
export const HEIGHT = 360;

export const NIGHT = '#161a2e';
export const WHITE = '#f4f1e4';
export const GOLD = '#f2b633';
export const RED = '#ff9560';

export function box(
  pen: Pen,
  colour: string,
  [x, y, width, height]: number[],
  radius: number | number[] = 0,
): void {
  pen.fillStyle = colour;
  if (radius === 0) return pen.fillRect(x, y, width, height);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function disc(pen: Pen, colour: string, [x, y, r]: number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, r, 0, 2 * Math.PI);
  pen.fill();
}

export function write(
  pen: Pen,
  words: string,
  [x, y, size]: number[],
  colour = WHITE,
  align: CanvasTextAlign = 'center',
): void {
  pen.font = `600 ${size}px ui-monospace, Menlo, Consolas, monospace`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillText(words, x, y);
}
