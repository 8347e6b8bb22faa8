process.env.SOLO_SEQUENCES = '1000';
await import('./models.test.js');
