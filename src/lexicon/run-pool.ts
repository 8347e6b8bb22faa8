/**
 * Distinct runs of numbers, packed one after another in a typed array. Millions of words or nodes
 * take a fraction of the memory that a Set of strings would.
 */
export class RunPool<Cells extends Uint8Array | Int32Array> {
  cells: Cells;
  /** The cells in use. */
  length = 0;
  /** The number of runs. */
  size = 0;
  // Open addressing. A slot is a run's start plus one, then its hash.
  private slots = new Int32Array(256);
  private readonly allocate: (length: number) => Cells;

  constructor(allocate: (length: number) => Cells) {
    this.allocate = allocate;
    this.cells = allocate(256);
  }

  /** Where the run starts, after adding it if it is new. No run may be the start of another. */
  intern(run: Cells, length: number): number {
    const hash = hashOf(run, length);
    const slot = this.slotOf(run, length, hash);
    if (this.slots[slot]) return this.slots[slot] - 1;

    const start = this.length;
    if (start + length > this.cells.length) {
      const larger = this.allocate(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let i = 0; i < length; i++) this.cells[this.length++] = run[i];
    this.slots[slot] = start + 1;
    this.slots[slot + 1] = hash;
    if (++this.size * 3 > this.slots.length) this.growSlots();
    return start;
  }

  has(run: Cells, length: number): boolean {
    return this.slots[this.slotOf(run, length, hashOf(run, length))] > 0;
  }

  private slotOf(run: Cells, length: number, hash: number): number {
    const { cells, slots } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const start = slots[slot] - 1;
      if (start < 0) return slot;
      if (slots[slot + 1] !== hash) continue;
      let same = 0;
      while (same < length && cells[start + same] === run[same]) same++;
      if (same === length) return slot;
    }
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    this.slots = slots;
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      let slot = old[from + 1] & mask;
      while (slots[slot]) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

function hashOf(run: Uint8Array | Int32Array, length: number): number {
  let hash = length;
  for (let i = 0; i < length; i++) {
    hash = Math.imul(hash ^ run[i], 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return hash;
}
