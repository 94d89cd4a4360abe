// Worker threads start without the loader.
await import('../loader/register.js');
await import('./play.ts');
