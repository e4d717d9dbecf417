import type { Scene } from './scene.ts';

/**
 * Keeps what is costly to make, and starts afresh once it holds `limit` things. A scene gets new
 * `fonts` whenever its size, theme or typefaces change, and so a new cache.
 */
export function sceneCache<Value>(
  limit: number,
): (scene: Scene, key: unknown, make: () => Value) => Value {
  const caches = new WeakMap<Scene['fonts'], Map<unknown, Value>>();
  return ({ fonts }, key, make) => {
    let cache = caches.get(fonts);
    if (!cache) caches.set(fonts, (cache = new Map()));
    let value = cache.get(key);
    if (value === undefined) {
      if (cache.size >= limit) cache.clear();
      cache.set(key, (value = make()));
    }
    return value;
  };
}

/** Whether something that was made from `before` is still good for `sources`. */
export function areSame(sources: readonly unknown[], before?: readonly unknown[]): boolean {
  return sources.length === before?.length && sources.every((each, i) => each === before[i]);
}
