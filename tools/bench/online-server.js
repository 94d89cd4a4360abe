import '../loader/register.js';

const { startServer } = await import('../server/server.ts');
const { port } = await startServer({ roomFolder: process.argv[2] });
const report = () => process.send({ port, cpu: process.cpuUsage(), rss: process.memoryUsage.rss() });
process.on('message', report).on('disconnect', () => process.exit());
report();
