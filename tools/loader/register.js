import module from 'node:module';

// Node's own type stripping refuses files under node_modules, so every version needs this hook.
if (module.registerHooks) module.registerHooks(await import('./hooks.js'));
else module.register('./hooks.js', import.meta.url);
