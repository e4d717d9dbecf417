import { chapters, figuresOf } from './support/site.ts';
import { expect, showFigure, test } from './support/test.ts';

/**
 * Runs in the page. Steps the figure on, and works each of its controls in turn. Names each change
 * after which the picture differs from one drawn afresh.
 */
async function staleAfter(figure) {
  const canvas = figure.querySelector('canvas');
  const { width, height } = canvas;
  const paper = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  function picture() {
    window.testDisplay.run(0);
    paper.fillStyle = 'white';
    paper.fillRect(0, 0, width, height);
    paper.drawImage(canvas, 0, 0);
    return paper.getImageData(0, 0, width, height).data;
  }
  // As when a projector's zoom changes: every stamp is dropped.
  const freshPicture = () => (dispatchEvent(new Event('tickwise:zoom')), picture());

  const step = [...figure.querySelectorAll('button')].find((each) => each.textContent === 'Step');
  const changes = [['Step', () => Array.from({ length: 40 }, () => step.click())]];
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  for (const input of figure.querySelectorAll('input, [data-controls] button')) {
    const name = input.ariaLabel ?? (input.labels[0] ?? input).textContent;
    if (!input.max) changes.push([name, () => input.click()]);
    for (const end of input.max ? [input.min, input.max] : []) {
      const slide = () => input.dispatchEvent(new Event('input', { bubbles: true }));
      changes.push([`${name} ${end}`, () => (set.call(input, end), slide())]);
    }
  }

  const stale = [];
  freshPicture();
  for (const [name, change] of changes) {
    await change();
    const [kept, fresh] = [picture(), freshPicture()];
    // The edges of a stamp that has moved may round a little differently.
    if (kept.some((level, at) => Math.abs(level - fresh[at]) > 32)) stale.push(name);
  }
  return stale;
}

test.use({ reducedMotion: 'reduce' });

for (const chapter of chapters) {
  test(`${chapter}: no part of a picture outlives its settings or its moment`, async ({
    page,
    display,
  }) => {
    await page.goto(`/${chapter}/`);
    for (const name of figuresOf(chapter)) {
      const { root } = await showFigure(page, display, name);
      expect.soft(await root.evaluate(staleAfter), name).toEqual([]);
    }
  });
}

test('a figure gives up its stamps when it leaves the screen', async ({ page, display }) => {
  await page.addInitScript(() => {
    window.images = [];
    window.OffscreenCanvas = class extends OffscreenCanvas {
      constructor(...size) {
        super(...size);
        window.images.push(new WeakRef(this));
      }
    };
  });
  async function imagesKept() {
    await page.requestGC();
    return page.evaluate(() => window.images.filter((image) => image.deref()).length);
  }
  await page.goto('/fixed-timestep/');
  const figure = await showFigure(page, display, 'accumulator');
  await figure.click('Play');
  // It plays on while only its foot is in view.
  await figure.root.evaluate((root) => scrollBy(0, root.getBoundingClientRect().bottom - 100));
  await expect(figure.canvas).not.toBeInViewport();
  await figure.run(0.1);
  expect(await imagesKept()).toBeGreaterThan(0);
  await page.getByRole('navigation', { name: 'Chapters' }).scrollIntoViewIfNeeded();
  await expect.poll(imagesKept).toBe(0);
});
