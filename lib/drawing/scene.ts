import type { Ink, Palette } from './palette.ts';

/** What a figure draws on. Sizes are CSS pixels. */
export interface Scene {
  ctx: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** On a phone, where the canvas is 280 to 640 wide. Otherwise it is 460 to 960. */
  narrow: boolean;
  palette: Palette;
  fonts: { mono: string; serif: string };
  /** Set while a class predicts: what to write in place of a label that may give the result away. */
  conceal?(label: string, ink: Ink): string;
}

/** As much of a scene as laying it out needs. A pointer's input has it too. */
export type CanvasSize = Pick<Scene, 'width' | 'height' | 'narrow'>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The canvas less its side margins. */
export function contentBox(scene: CanvasSize): Box {
  const margin = scene.narrow ? 14 : 28;
  return { x: margin, y: 0, width: scene.width - 2 * margin, height: scene.height };
}

/** Equal rows down the canvas, above a `footer`. Readouts set beside the canvas line up with them. */
export function rows(scene: Scene, count: number, footer = 0): Box[] {
  const { x, width } = contentBox(scene);
  const height = (scene.height - footer) / count;
  const boxes: Box[] = [];
  for (let row = 0; row < count; row++) boxes.push({ x, y: row * height, width, height });
  return boxes;
}

/** Draws with everything made fainter by `alpha`. */
export function faded({ ctx }: Scene, alpha: number, draw: () => void): void {
  const before = ctx.globalAlpha;
  ctx.globalAlpha = before * Math.max(0, Math.min(1, alpha));
  draw();
  ctx.globalAlpha = before;
}

/** Adds a box to an outline. A square corner is cheaper through `rect`. */
export function traceBox(outline: CanvasPath, box: Box, radius: number): void {
  if (radius) outline.roundRect(box.x, box.y, box.width, box.height, radius);
  else outline.rect(box.x, box.y, box.width, box.height);
}

/** Draws only inside `box`. */
export function clipped({ ctx }: Scene, box: Box, draw: () => void, radius = 0): void {
  ctx.save();
  ctx.beginPath();
  traceBox(ctx, box, radius);
  ctx.clip();
  draw();
  ctx.restore();
}

/** Draws only to the left of `x`. */
export function leftOf(scene: Scene, x: number, draw: () => void): void {
  clipped(scene, { x: 0, y: 0, width: x, height: scene.height }, draw);
}
