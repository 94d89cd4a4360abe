/** A match is over in a second or two, so compiling big inlined functions costs more than they ever win back. */
export const SHORT_RUN_FLAG = '--max-inlined-bytecode-size=100';
