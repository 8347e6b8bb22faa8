import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { test } from 'node:test';
import { listenOnNewPort } from '../e2e/support/site.js';

/** A server to which the system hands these ports, one after another. */
function serverGiven(...ports) {
  const server = new EventEmitter();
  return Object.assign(server, {
    listen() {
      setImmediate(() => server.emit('listening'));
      return server;
    },
    address: () => ({ port: ports.shift() }),
    close: () => server,
  });
}

test('no two test sites share an origin, and so no two share stored data', async () => {
  assert.equal(await listenOnNewPort(serverGiven(4001)), 4001);
  assert.equal(await listenOnNewPort(serverGiven(4001, 4002)), 4002);
  assert.equal(await listenOnNewPort(serverGiven(4002, 4001, 4003)), 4003);
});
