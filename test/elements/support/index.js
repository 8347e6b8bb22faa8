// All that a test of the elements needs. The clock comes first, so that the widget sees no other.
export * from './clock.js';
export * from './device.js';
export * from './screen.js';
export * from './input.js';
export * from './page.js';
export * from './games.js';
export * from './tiles.js';
export * from './held-space.js';
export { expect } from '@open-wc/testing';
