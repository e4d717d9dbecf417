import { type Box, faded, leftOf, type Scene } from './scene.ts';
import { areSame, sceneCache } from './scene-cache.ts';
import type { Point } from './shapes.ts';

type Draw = (scene: Scene) => void;

interface Stamp {
  image: OffscreenCanvas;
  /** The box's size when the image was made. */
  width: number;
  height: number;
  sources?: readonly unknown[];
  conceal?: Scene['conceal'];
}

/** Keeps a box that lies on a pixel from being rounded into the one before. */
const SLACK = 1e-6;

const stamps = sceneCache<{ kept?: Stamp }>(100);
/** Canvas pixels to a CSS pixel. Asking costs as much as drawing the image. */
const densities = sceneCache<{ across: number; down: number }>(1);

function densityOf(scene: Scene): { across: number; down: number } {
  return densities(scene, '', () => {
    const { a, d } = scene.ctx.getTransform();
    return { across: a, down: d };
  });
}

/** The nearest corner of a screen pixel. A stamp that moves between these always looks the same. */
export function onPixel(scene: Scene, x: number, y: number): Point {
  const { across, down } = densityOf(scene);
  return [Math.round(x * across) / across, Math.round(y * down) / down];
}

/**
 * Draws a picture through `draw` the first time, and as one image after that. It may move, by whole
 * pixels of the screen. It is drawn afresh when its size or one of its `sources` changes.
 * `name` is any value that tells it from the scene's other stamps.
 */
export function stamp(
  scene: Scene,
  name: unknown,
  sources: readonly unknown[],
  box: Box,
  draw: Draw,
): void {
  if (typeof OffscreenCanvas === 'undefined') return draw(scene);
  const { across, down } = densityOf(scene);
  const left = Math.floor(box.x * across + SLACK);
  const top = Math.floor(box.y * down + SLACK);
  const columns = Math.ceil(box.width * across) + 1;
  const lines = Math.ceil(box.height * down) + 1;

  const slot = stamps(scene, name, () => ({}));
  if (slot.kept?.width !== box.width || slot.kept.height !== box.height) {
    slot.kept = {
      image: new OffscreenCanvas(columns, lines),
      width: box.width,
      height: box.height,
    };
  }
  const { kept } = slot;
  if (!areSame(sources, kept.sources) || kept.conceal !== scene.conceal) {
    // It lacks only the calls that concern a page, which no drawing makes.
    const ctx = kept.image.getContext('2d') as unknown as CanvasRenderingContext2D;
    ctx.resetTransform();
    ctx.clearRect(0, 0, columns, lines);
    ctx.setTransform(across, 0, 0, down, -left, -top);
    // If drawing fails, perhaps inside a clip, the image is not used again.
    slot.kept = undefined;
    draw({ ...scene, ctx });
    slot.kept = { ...kept, sources, conceal: scene.conceal };
  }
  scene.ctx.drawImage(kept.image, left / across, top / down, columns / across, lines / down);
}

/** All that stands still in a figure, drawn afresh only when `source` changes. One to a scene. */
export function backdrop(scene: Scene, source: unknown, draw: Draw): void {
  const whole = { x: 0, y: 0, width: scene.width, height: scene.height };
  stamp(scene, backdrop, [source], whole, draw);
}

/** A stamp of a whole recorded run. It shows up to `toX`, and beyond that only by `alphaAhead`. */
export function revealed(
  scene: Scene,
  run: object,
  box: Box,
  toX: number,
  draw: Draw,
  alphaAhead = 0,
): void {
  const name = `revealed ${box.x} ${box.y}`;
  const show = (): void => stamp(scene, name, [run], box, draw);
  if (alphaAhead > 0) faded(scene, alphaAhead, show);
  leftOf(scene, toX, show);
}

/** A box with `margin` added on every side. */
export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
