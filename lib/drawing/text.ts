import type { Ink } from './palette.ts';
import { clamp } from './scale.ts';
import type { Scene } from './scene.ts';
import { sceneCache } from './scene-cache.ts';

export interface TextStyle {
  ink?: Ink;
  align?: 'left' | 'center' | 'right';
  font?: 'mono' | 'serif';
  /** In pixels, 12 or more. */
  size?: number;
  bold?: boolean;
  /** Part of the question, as a title or an axis is, and so never concealed. */
  isGiven?: boolean;
}

interface Face {
  /** A canvas knows a string that it has seen before, and must read through an equal one. */
  name: string;
  /** Measuring costs as much as drawing. */
  widths: Map<string, number>;
}

const MOST_WIDTHS = 500;
const ANCHORS = { left: 0, center: 0.5, right: 1 };
const faces = sceneCache<Face>(100);

function faceOf(scene: Scene, { font = 'mono', size = 12, bold }: TextStyle): Face {
  // A number is found sooner than a string that must first be put together.
  const key = 1000 * size + (bold ? 2 : 0) + (font === 'serif' ? 1 : 0);
  return faces(scene, key, () => ({
    name: `${bold ? 600 : 400} ${size}px ${scene.fonts[font]}`,
    widths: new Map(),
  }));
}

function measure({ ctx }: Scene, { name, widths }: Face, content: string): number {
  let width = widths.get(content);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    ctx.font = name;
    widths.set(content, (width = ctx.measureText(content).width));
  }
  return width;
}

export function textWidth(scene: Scene, content: string, style: TextStyle = {}): number {
  return measure(scene, faceOf(scene, style), content);
}

/** One line, centred on `y`, and moved sideways if it would leave the canvas. Returns its width. */
export function text(
  scene: Scene,
  content: string,
  x: number,
  y: number,
  style: TextStyle = {},
): number {
  const { ctx, palette } = scene;
  const { ink = 'muted', align = 'left' } = style;
  const shown = scene.conceal && !style.isGiven ? scene.conceal(content, ink) : content;
  const face = faceOf(scene, style);
  const width = measure(scene, face, shown);
  const left = x - width * ANCHORS[align];
  ctx.font = face.name;
  ctx.fillStyle = palette[ink];
  ctx.textAlign = 'left';
  ctx.textBaseline = 'middle';
  ctx.fillText(shown, clamp(left, 3, scene.width - width - 3), y);
  return width;
}

/** The name of a lane or panel. Returns its width. */
export function title(scene: Scene, content: string, x: number, y: number): number {
  const size = scene.narrow ? 15 : 17;
  return text(scene, content, x, y, { font: 'serif', size, bold: true, ink: 'ink', isGiven: true });
}
