import type { Point, Roof, Spark } from './city.ts';
import { box, disc, GOLD, HEIGHT, NIGHT, type Pen, RED } from './pen.ts';
import type { Round } from './round.ts';
import { JUMP_SPEED } from './runner.ts';

function drawWindows(pen: Pen, roof: Roof, areLit: boolean): void {
  const { left, right, y } = roof;
  pen.fillStyle = areLit ? '#9c7736' : '#1d2138';
  pen.beginPath();
  for (let i = 0; left + 38 * (i + 1) < right; i++) {
    for (let top = y + 22; top < HEIGHT; top += 36) {
      const isLit = (i * i + top * 3 + Math.floor(left)) % 7 < 2;
      if (isLit !== areLit) continue;
      const x = left + 23 + 38 * i;
      pen.moveTo(x - 7, top + 20);
      pen.arc(x, top + 7, 7, Math.PI, 0);
      pen.lineTo(x + 7, top + 20);
    }
  }
  pen.fill();
}

export function drawRoof(pen: Pen, roof: Roof, time: number): void {
  const { left, right, y, chimneyX } = roof;
  box(pen, '#0d0f1a', [left, y, right - left, HEIGHT - y]);
  box(pen, '#a9aee0', [left - 4, y, right - left + 8, 6], 2);
  drawWindows(pen, roof, true);
  drawWindows(pen, roof, false);
  if (chimneyX === undefined) return;
  box(pen, '#c4623a', [chimneyX - 10, y - 26, 20, 26]);
  box(pen, RED, [chimneyX - 13, y - 30, 26, 7], 2);
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 2 + puff / 3) % 1;
    pen.globalAlpha = 0.3 * (1 - age);
    disc(pen, '#d8d9ee', [chimneyX, y - 36 - 44 * age, 4 + 8 * age]);
  }
  pen.globalAlpha = 1;
}

export function drawSpark(pen: Pen, spark: Spark, time: number): void {
  const { x, y, caughtAt } = spark;
  const colour = spark.isMissed ? '#5d6378' : '#8ff0d0';
  if (caughtAt === undefined) {
    const bob = 2 * Math.sin(5 * time + x);
    disc(pen, `${colour}30`, [x, y + bob, 11]);
    disc(pen, colour, [x, y + bob, 5.5]);
    return;
  }
  const age = Math.max(0, time - caughtAt) / 0.4;
  for (let ray = 0; ray < 6 && age < 1; ray++) {
    const [dx, dy] = [Math.cos(ray + x), Math.sin(ray + x)];
    const reach = 6 + 30 * age;
    disc(pen, colour, [x + dx * reach, y + dy * reach, 3 * (1 - age)]);
  }
}

export function drawTick(pen: Pen, round: Round, at: Point): void {
  const { speedY, jumpsLeft } = round.tick;
  const isDazed = round.dazed.remaining > 0;
  const colour = isDazed ? RED : GOLD;
  const stride = speedY === 0 ? 4 * Math.sin(at.x / 11) : -3;
  const stretch = 1 + Math.min(Math.abs(speedY) / 4000, 0.2);
  pen.save();
  pen.translate(at.x, at.y - 16);
  // The second jump is a somersault, done by the time it peaks.
  if (jumpsLeft === 0 && speedY < 0) {
    pen.rotate((2 * Math.PI * speedY) / JUMP_SPEED);
  }
  pen.scale(1.15 / stretch, 1.15 * stretch);
  box(pen, colour, [-12, -11, 24, 21], [12, 12, 5, 5]);
  box(pen, colour, [-1.5, -14, 3, 4]);
  box(pen, colour, [-4, -16, 8, 3], 1.5);
  for (const side of [-1, 1]) {
    box(pen, colour, [side * (4 + stride) - 3, 8, 6, 6], 2.5);
    const eye = isDazed ? [-1, 5, 2] : [-4, 3, 6];
    box(pen, NIGHT, [2 + 3.6 * side, ...eye], 1.5);
  }
  pen.restore();
}
