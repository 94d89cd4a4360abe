/** Lines up rows of cells in columns. */
export function columns(rows: readonly (readonly (string | number)[])[], indent = ''): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, String(cell).length)));
  }
  const lines = rows.map((row) => row.map((cell, i) => String(cell).padEnd(widths[i])).join('  '));
  return lines.map((line) => (indent + line).trimEnd()).join('\n');
}

/** Three significant digits, without an exponent. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en-US',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}
