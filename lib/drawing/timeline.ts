import { type Activity, HAIR_MS, type Spans } from '../machine/index.ts';
import type { Ink } from './palette.ts';
import type { Scale } from './scale.ts';
import { type Box, clipped, faded, leftOf, type Scene, traceBox } from './scene.ts';
import { areSame } from './scene-cache.ts';
import { fillBox, line, uprights } from './shapes.ts';
import { text, textWidth } from './text.ts';

export const TIMELINE_HEIGHT = 24;

/** Work is a tall block and waiting a thin bar, so that colour is never the only cue. */
const LOOKS: Record<Activity, { ink: Ink; height: number }> = {
  input: { ink: 'input', height: 1 },
  update: { ink: 'update', height: 1 },
  clear: { ink: 'draw', height: 0.78 },
  draw: { ink: 'draw', height: 0.78 },
  present: { ink: 'display', height: 1 },
  spin: { ink: 'muted', height: 0.45 },
  stall: { ink: 'wrong', height: 0.45 },
  sleep: { ink: 'sleep', height: 0.4 },
  wait: { ink: 'sleep', height: 0.2 },
  idle: { ink: 'rule', height: 0.08 },
};

/** The ink in which to write an activity's name. */
export function activityInk(activity: Activity): Ink {
  const { ink } = LOOKS[activity];
  return ink === 'sleep' || ink === 'rule' ? 'muted' : ink;
}

/** Where a block lies, less the gap that parts it from the next. */
function blockBox(activity: Activity, fromX: number, toX: number, y: number, full: number): Box {
  const height = full * LOOKS[activity].height;
  const width = toX - fromX > 4 ? toX - fromX - 1 : toX - fromX;
  return { x: fromX, y: y - height / 2, width, height };
}

const cornerOf = ({ width }: Box): number => (width > 6 ? 2 : 0);

/** One block of a timeline, centred on `y`. */
export function activityBlock(
  scene: Scene,
  activity: Activity,
  fromX: number,
  toX: number,
  y: number,
  fullHeight = TIMELINE_HEIGHT,
): void {
  const box = blockBox(activity, fromX, toX, y, fullHeight);
  fillBox(scene, box, LOOKS[activity].ink, cornerOf(box));
}

/** The blocks last traced for each thread. A recorded run has the same ones on every frame. */
const traced = new WeakMap<Spans, { sources: number[]; outlines: Map<Ink, Path2D> }>();

function outlinesOf(spans: Spans, x: Scale, y: number): Map<Ink, Path2D> {
  const sources = [spans.endMs, x.from, x.to, x(x.from), x(x.to), y];
  const kept = traced.get(spans);
  if (kept && areSame(sources, kept.sources)) return kept.outlines;

  const outlines = new Map<Ink, Path2D>();
  spans.forEach(x.from, x.to, (activity, startMs, endMs) => {
    const { ink } = LOOKS[activity];
    const outline = outlines.get(ink) ?? new Path2D();
    const box = blockBox(activity, x(startMs), x(endMs), y, TIMELINE_HEIGHT);
    traceBox(outline, box, cornerOf(box));
    outlines.set(ink, outline);
  });
  traced.set(spans, { sources, outlines });
  return outlines;
}

/** What a thread did across the scale, centred on `y`. What comes after `nowMs` is faint. */
export function timeline(scene: Scene, spans: Spans, x: Scale, y: number, nowMs: number): void {
  const { ctx, palette, width, height } = scene;
  const outlines = outlinesOf(spans, x, y);
  function fill(): void {
    for (const [ink, outline] of outlines) {
      ctx.fillStyle = palette[ink];
      ctx.fill(outline);
    }
  }
  if (nowMs >= x.to) return fill();
  const nowX = Math.round(x(Math.max(x.from, nowMs)));
  leftOf(scene, nowX, fill);
  clipped(scene, { x: nowX, y: 0, width: width - nowX, height }, () => faded(scene, 0.25, fill));
}

/** Names each kind of span once, at `y`, by the first of its kind that leaves room. */
export function labelActivities(scene: Scene, spans: Spans, x: Scale, y: number): void {
  const named = new Set<Activity>(['idle']);
  let freeX = -Infinity;
  spans.forEach(x.from, x.to, (activity, startMs) => {
    if (named.has(activity) || x(startMs) < freeX) return;
    if (x(startMs) + textWidth(scene, activity) > x(x.to)) return;
    named.add(activity);
    freeX = x(startMs) + text(scene, activity, x(startMs), y, { ink: activityInk(activity) }) + 8;
  });
}

/** Upright ticks at each multiple of `periodMs`, unless they would be too dense to tell apart. */
export function beats(
  scene: Scene,
  x: Scale,
  periodMs: number,
  topY: number,
  bottomY: number,
  ink: Ink = 'faint',
): void {
  if (x(periodMs) - x(0) < 3) return;
  const xs: number[] = [];
  for (let beat = Math.ceil(x.from / periodMs); beat * periodMs <= x.to + HAIR_MS; beat++) {
    xs.push(x(beat * periodMs));
  }
  uprights(scene, xs, topY, bottomY, ink);
}

export function playhead(scene: Scene, x: number, topY: number, bottomY: number): void {
  line(scene, [x, topY], [x, bottomY], { ink: 'ink', width: 1.5 });
}
