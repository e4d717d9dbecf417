import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { backdrop, revealed, stamp } from './stamp.ts';

/** A canvas whose picture is the list of what was drawn since it was last cleared. */
class ListCanvas {
  marks = [];
  getContext = () => ({
    resetTransform() {},
    clearRect: () => (this.marks = []),
    setTransform() {},
    fillText: (mark) => this.marks.push(mark),
  });
}

beforeEach(() => vi.stubGlobal('OffscreenCanvas', ListCanvas));
afterEach(() => vi.unstubAllGlobals());

const BOX = { x: 0, y: 0, width: 9, height: 9 };

/** A scene, with the images put on it, what each showed, and the marks that had to be drawn. */
function watchedScene() {
  const images = new Set();
  const shown = [];
  const drawn = [];
  const ctx = {
    ...Object.fromEntries(['save', 'beginPath', 'clip', 'restore'].map((name) => [name, vi.fn()])),
    rect: vi.fn(),
    getTransform: () => ({ a: 1, d: 1 }),
    drawImage(image) {
      images.add(image);
      shown.push(image.marks.join());
    },
  };
  const mark = (words) => (on) => {
    drawn.push(words);
    on.ctx.fillText(on.conceal?.(words) ?? words);
  };
  return { scene: { ctx, fonts: {}, width: 90, height: 40 }, mark, images, shown, drawn };
}

it('draws a stamp afresh, on one image, only when a source changes', () => {
  const { scene, mark, images, shown, drawn } = watchedScene();
  for (const words of ['a', 'a', 'b', 'b', 'a'])
    stamp(scene, 'label', [1, words], BOX, mark(words));
  expect(drawn).toEqual(['a', 'b', 'a']);
  expect(shown).toEqual(['a', 'a', 'b', 'b', 'a']);
  expect(images.size).toBe(1);
});

it('notices a source that is added or taken away', () => {
  const { scene, mark, drawn } = watchedScene();
  for (const held of [['a'], ['a', 'b'], ['a']]) stamp(scene, 'keys', held, BOX, mark(held.join()));
  expect(drawn).toEqual(['a', 'a,b', 'a']);
});

it('keeps its image when it moves, but not when it grows', () => {
  const { scene, mark, shown } = watchedScene();
  stamp(scene, 'sprite', [], BOX, mark('first'));
  stamp(scene, 'sprite', [], { ...BOX, x: 5 }, mark('moved'));
  stamp(scene, 'sprite', [], { ...BOX, width: 20 }, mark('grown'));
  expect(shown).toEqual(['first', 'first', 'grown']);
});

it('drops an image whose drawing failed', () => {
  const { scene, mark, images } = watchedScene();
  stamp(scene, 'label', ['a'], BOX, mark('a'));
  const fail = () => stamp(scene, 'label', ['b'], BOX, () => JSON.parse('{'));
  expect(fail).toThrow(SyntaxError);
  stamp(scene, 'label', ['a'], BOX, mark('a'));
  expect([...images].at(-1).marks).toEqual(['a']);
  expect(images.size).toBe(2);
});

it('starts afresh in a new theme or size, which brings new fonts', () => {
  const { scene, mark, shown } = watchedScene();
  backdrop(scene, undefined, mark('light'));
  backdrop({ ...scene, fonts: {} }, undefined, mark('dark'));
  expect(shown).toEqual(['light', 'dark']);
});

it('hides a result that it has already drawn, and shows it again', () => {
  const { scene, mark, shown } = watchedScene();
  for (const conceal of [undefined, () => '?', undefined]) {
    backdrop({ ...scene, conceal }, undefined, mark('62 FPS'));
  }
  expect(shown).toEqual(['62 FPS', '?', '62 FPS']);
});

it('draws a run once, however much of it is revealed', () => {
  const { scene, mark, drawn } = watchedScene();
  const [run, next] = [{}, {}];
  for (const toX of [3, 7]) revealed(scene, run, BOX, toX, mark('run'));
  revealed(scene, next, BOX, 5, mark('next'));
  expect(drawn).toEqual(['run', 'next']);
  expect(scene.ctx.rect.mock.calls.map(([, , width]) => width)).toEqual([3, 7, 5]);
});
