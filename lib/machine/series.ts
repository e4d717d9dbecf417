/** Allocating is most of a short run's cost, so a series takes room late, and seldom. */
const FIRST_CAPACITY = 128;
const GROWTH = 4;
/** Shared by all empty series, whose first time and value read 0. */
const UNUSED = new Float64Array(1);

/** Values against time, in typed columns. Times never go back. */
export class Series {
  length = 0;
  private capacity = 0;
  private times = UNUSED;
  private values = UNUSED;

  push(timeMs: number, value = 0): void {
    if (this.length === this.capacity) this.grow();
    this.times[this.length] = timeMs;
    this.values[this.length++] = value;
  }

  time(index: number): number {
    return this.times[index];
  }

  value(index: number): number {
    return this.values[index];
  }

  /** The last entry at or before `timeMs`, or -1. */
  indexAt(timeMs: number): number {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.times[middle] <= timeMs) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** The value in force at `timeMs`, or `before` ahead of the first entry. */
  valueAt(timeMs: number, before = 0): number {
    const index = this.indexAt(timeMs);
    return index < 0 ? before : this.values[index];
  }

  /** The time of the entry in force at `timeMs`, or of the first if none is yet. */
  timeAt(timeMs: number): number {
    return this.times[Math.max(0, this.indexAt(timeMs))];
  }

  /** The time of the first entry after `timeMs`. */
  nextTime(timeMs: number): number | undefined {
    const index = this.indexAt(timeMs) + 1;
    return index < this.length ? this.times[index] : undefined;
  }

  /** Visits the entries in (`fromMs`, `toMs`]. */
  forEach(
    fromMs: number,
    toMs: number,
    visit: (timeMs: number, value: number, index: number) => void,
  ): void {
    const last = this.indexAt(toMs);
    for (let i = this.indexAt(fromMs) + 1; i <= last; i++) visit(this.times[i], this.values[i], i);
  }

  /** How many entries lie in (`fromMs`, `toMs`]. */
  count(fromMs: number, toMs: number): number {
    return this.indexAt(toMs) - this.indexAt(fromMs);
  }

  /** Drops old entries, keeping the one still in force at `timeMs`. */
  forgetBefore(timeMs: number): void {
    const first = this.indexAt(timeMs);
    if (first <= 0) return;
    this.times.copyWithin(0, first, this.length);
    this.values.copyWithin(0, first, this.length);
    this.length -= first;
  }

  private grow(): void {
    const capacity = Math.max(FIRST_CAPACITY, GROWTH * this.capacity);
    const both = new Float64Array(2 * capacity);
    both.set(this.times);
    both.set(this.values, capacity);
    this.times = both.subarray(0, capacity);
    this.values = both.subarray(capacity);
    this.capacity = capacity;
  }
}
