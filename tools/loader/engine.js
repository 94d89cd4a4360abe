/** A match is over in a second or two, so the engine's costliest compiling takes more than it ever wins back. */
export const SHORT_RUN_FLAGS = [
  '--max-inlined-bytecode-size=100',
  '--no-turbo-loop-peeling',
  // Node 20 has no middle tier, and would fully compile hundreds of functions that are barely warm.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=300000'] : []),
];
