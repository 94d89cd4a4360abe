// A worker thread does not inherit the loader of the thread that starts it.
await import('../loader/register.js');
await import('./play.ts');
