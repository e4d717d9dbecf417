/** A change of input: -1 steers left, 1 right, 0 not at all. */
export interface Entry {
  stamp: number;
  steer: number;
}

/** What the game asks at the start of each update. */
export type Input = (stamp: number) => number;

// #region tape
export function recording(tape: Entry[], keys: Input): Input {
  let held = 0;
  return (stamp) => {
    const steer = keys(stamp);
    if (steer !== held) tape.push({ stamp, steer });
    held = steer;
    return held;
  };
}

export function playing(tape: Entry[]): Input {
  let held = 0;
  return (stamp) => {
    while (tape.length > 0 && tape[0].stamp <= stamp) {
      held = tape.shift()!.steer;
    }
    return held;
  };
}
// #endregion

// #region checksum
const float = new Float64Array(1);
const bytes = new Uint8Array(float.buffer); // the same eight bytes

/** The FNV-1a hash of the numbers' bytes. */
export function checksum(state: number[]): number {
  let hash = 0x811c9dc5;
  for (const number of state) {
    float[0] = number;
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash >>> 0;
}
// #endregion
