import { expect, it } from 'vitest';
import { carryOver, resetToZero, skipMissed } from '@/lib/loops/polled-timers.ts';
import { countSteps, runSteps } from './runs.ts';

it.each(Object.entries({ resetToZero, carryOver, skipMissed }))(
  'counts as many steps of %s as a full run takes',
  (_, loop) => {
    for (const draw of [10, 33, 200]) {
      for (const stalls of [[], [{ atMs: 1100, ms: 1000 }]]) {
        for (const intervalMs of [100, 250, 330]) {
          const run = [loop, { intervalMs }, { costs: { draw }, stalls }, 10_000 + draw - 0.5];
          expect(countSteps(...run)).toBe(runSteps(...run).channel('moves').length);
        }
      }
    }
  },
);
