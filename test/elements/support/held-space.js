import { afterTest, mount, snippet } from './page.js';

/**
 * Mounts markup under the manual's CSS that holds the widget's place. `heights` gathers each height
 * that the place has, from before the element is defined.
 */
export async function mountInHeldSpace(markup) {
  const css = await snippet('embedding', 'Keep the page still', 'css');
  const page = `<style>${css}</style>${markup.replace(/<solo-game.*<\/solo-game>/, '<div id="place">$&</div>')}`;
  const place = () => document.querySelector('#place');

  // An element of another name stands for one whose script is yet to come.
  mount(page.replaceAll('solo-game', 'late-game'));
  const heights = new Set([place().offsetHeight]);
  document.querySelector('main').lastElementChild.remove();

  const game = mount(page);
  const observer = new ResizeObserver(([{ target }]) => heights.add(target.offsetHeight));
  observer.observe(place());
  afterTest(() => observer.disconnect());
  return { game, heights };
}
