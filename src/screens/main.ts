// The part that shows the start screen, and fetches the others.
export { adoptCoverStyles } from './adopt-styles.ts';
export { loadPlayScreens, playScreens } from './play-part.ts';
export { ScreenStack } from './screen-stack.ts';
