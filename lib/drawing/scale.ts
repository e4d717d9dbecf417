import type { Box } from './scene.ts';

/** Maps a value to a pixel, and remembers the values at its two ends. */
export interface Scale {
  (value: number): number;
  readonly from: number;
  readonly to: number;
}

export function scale(from: number, to: number, fromPixel: number, toPixel: number): Scale {
  const pixelsPerUnit = to === from ? 0 : (toPixel - fromPixel) / (to - from);
  const toPixels = (value: number): number => fromPixel + (value - from) * pixelsPerUnit;
  toPixels.from = from;
  toPixels.to = to;
  return toPixels;
}

/** A scale from the left of a box to its right. */
export function scaleAcross(box: Box, from: number, to: number): Scale {
  return scale(from, to, box.x, box.x + box.width);
}

/** Round values along a scale, at least `spacing` pixels apart. */
export function roundTicks(along: Scale, spacing: number): { values: number[]; digits: number } {
  const least = ((along.to - along.from) * spacing) / Math.abs(along(along.to) - along(along.from));
  if (!(least > 0 && least < Infinity)) return { values: [along.from], digits: 0 };
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const values: number[] = [];
  for (let i = Math.ceil(along.from / step - 1e-9); i <= along.to / step + 1e-9; i++) {
    values.push(i * step);
  }
  return { values, digits: Math.max(0, -Math.floor(Math.log10(step) + 1e-9)) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
