import { modelOf } from '@/components/figure/define.ts';
import { displayedDelta, worstErrorMs } from '@/components/figures/frame-pacing/displayed-delta.ts';
import { judder } from '@/components/figures/frame-pacing/judder.ts';
import { swapChain } from '@/components/figures/frame-pacing/swap-chain.ts';
import { tearing } from '@/components/figures/frame-pacing/tearing.ts';
import { rate, type Vsync } from '@/lib/machine/index.ts';

function chain(mode: Vsync, work: number): { fps: number; ms: number } {
  const { trace, latency } = modelOf(swapChain, { mode, work });
  return { fps: rate(trace.frames, 200), ms: latency.meanMs };
}

const atWork = (work: number): Record<Vsync, ReturnType<typeof chain>> => ({
  off: chain('off', work),
  on: chain('on', work),
  triple: chain('triple', work),
  mailbox: chain('mailbox', work),
  variable: chain('variable', work),
});

const [shortHoldMs, longHoldMs] = modelOf(judder).holdsMs;

export const facts = {
  tears: modelOf(tearing).off.tears,
  light: atWork(4),
  heavy: atWork(17),
  shortHoldMs,
  longHoldMs,
  slipSeconds: (modelOf(judder, { display: '59.94' }).slipEveryMs ?? NaN) / 1000,
  measuredErrorMs: worstErrorMs(modelOf(displayedDelta).lanes.Measured),
};
