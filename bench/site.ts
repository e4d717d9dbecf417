import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { createSiteServer } from '../bin/serve.mjs';
import { chapters, figuresOf, routes } from '../e2e/support/site.ts';
import { launchOptions } from '../scripts/browser.mjs';
import { weighScripts } from '../scripts/script-weight.mjs';
import { frameCost, response } from './site/figure-cost.ts';
import { type Heap, heapOverPages, heapOverPlay } from './site/heap.ts';
import { framesInASecond, layoutShift } from './site/page-cost.ts';
import { pause, play, type Site, visit } from './site/visit.ts';
import { printTable } from './table.ts';

const PLAY_MINUTES = 10;
const LAPS = 5;

function describeHeap([before, after]: Heap[]): string {
  const growth = (kb: number): string => `${kb < 0 ? '' : '+'}${kb.toFixed(0)}`;
  const [all, code] = [after.kb - before.kb, after.codeKb - before.codeKb];
  return `${growth(all)} kB on ${before.kb.toFixed(0)}; ${growth(all - code)} without code`;
}

async function measurePages(site: Site): Promise<void> {
  const rows = [];
  for (const route of routes) {
    const shifts = [];
    let offscreen = 0;
    for (const width of [360, 1360]) {
      const page = await visit(site, route, { width });
      shifts.push((await layoutShift(page)).toFixed(4));
      await page.setViewportSize({ width, height: 100 });
      await page.evaluate(() => scrollTo({ top: 1e6, behavior: 'instant' }));
      offscreen += await framesInASecond(page);
      await page.close();
    }
    rows.push([route, (weighScripts('out', route).bytes / 1000).toFixed(1), ...shifts, offscreen]);
  }
  printTable(
    'Pages',
    ['Page', 'Script, kB', 'Shift at 360 px', 'At 1360 px', 'Frames, offscreen'],
    rows,
  );
}

async function measureFigures(site: Site): Promise<void> {
  const rows = [];
  for (const chapter of chapters) {
    const page = await visit(site, `/${chapter}/`, { isStill: true });
    for (const name of figuresOf(chapter)) {
      const figure = await play(page, name);
      const { processorMs, clockMs } = await frameCost(figure);
      // A recorded figure keeps nothing as it plays, so only a live one can grow.
      const isLive =
        (await figure.getByRole('slider', { name: 'Time', exact: true }).count()) === 0;
      const heap = isLive ? describeHeap(await heapOverPlay(page, PLAY_MINUTES)) : '';
      await pause(figure);
      const move = await response(figure);
      const paused = await framesInASecond(page);
      rows.push([
        name,
        processorMs.toFixed(1),
        clockMs.toFixed(1),
        move.frames,
        move.processorMs.toFixed(1),
        move.clockMs.toFixed(1),
        paused,
        heap,
      ]);
    }
    await page.close();
  }
  const header = [
    'Figure',
    'Script per frame, ms',
    'By the clock',
    'Frames to a new picture',
    'Move and picture, ms',
    'By the clock',
    'Frames, paused',
    `Heap over ${PLAY_MINUTES} minutes`,
  ];
  printTable('Figures', header, rows);
}

async function measurePageChanges(site: Site): Promise<void> {
  const page = await visit(site, '/game-loops/');
  const heap = await heapOverPages(page, chapters.length, LAPS);
  const changes = LAPS * 2 * (chapters.length - 1);
  printTable('Page changes', ['Changes', 'Heap'], [[changes, describeHeap(heap)]]);
}

const server = createSiteServer('out').listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch(launchOptions());
const site = { browser, origin: `http://127.0.0.1:${server.address().port}` };
console.log(`\nThe site, in Chromium ${browser.version()}`);
await measurePages(site);
await measureFigures(site);
await measurePageChanges(site);
await browser.close();
server.close();
