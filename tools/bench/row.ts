/** One measured figure. */
export type Row = {
  what: string;
  value: number;
  /** Such as `ms`, `MB` or `× floor`. */
  unit: string;
  /** The target, in the same unit. A row without one is only reported. */
  atMost?: number;
  /** What it is compared with or made from, in a few words: `85 µs a tick; floor 11 µs`. */
  yardstick?: string;
};

/** Each file in the benchmark table exports one of these as `measure`. It runs in a process of its own. */
export type Benchmark = (progress: (text: string) => void) => Row[] | Promise<Row[]>;

/** CPU time so far, all threads counted. Unlike the clock, it is not stretched by other programs. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timeCpuMs(work: () => unknown): number {
  const start = cpuMs();
  work();
  return cpuMs() - start;
}

export function mean(values: ArrayLike<number>): number {
  return Float64Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;
}

/** `share` is 0.5 for the median and 0.99 for p99. */
export function percentile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}
