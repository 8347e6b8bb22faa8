process.env.SOLO_SEQUENCES = '2000';
process.env.SOLO_SYNC_SEEDS = '150';
await import('./storage-model.test.js');
await import('./sync.test.js');
