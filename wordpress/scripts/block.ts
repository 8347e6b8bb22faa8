// The blocks in the editor. They save only their settings: the server draws them, here as on the site.
import type { ReactElement } from 'react';
import { cardPanels, gamePanels, RACKS, type EditProps } from './panels.ts';

const { InspectorControls, useBlockProps } = wp.blockEditor;
const { createElement } = wp.element;
const { __ } = wp.i18n;

/** The editor may draw its blocks in an iframe, which has custom elements of its own. */
function loadWidget({ ownerDocument }: HTMLElement): void {
  if (ownerDocument.getElementById('solo-game-js')) return;
  const script = ownerDocument.createElement('script');
  script.id = 'solo-game-js';
  script.src = soloGameEditor.loaderUrl;
  ownerDocument.head.append(script);
}

function register(
  block: string,
  panels: (props: EditProps) => ReactElement[],
  variations: object[] = [],
): void {
  const Edit = (props: EditProps): ReactElement =>
    createElement(
      'div',
      useBlockProps({ ref: wp.compose.useRefEffect(loadWidget, []) }),
      createElement(InspectorControls, null, ...panels(props)),
      // Clicks and keys are the editor's: they select, move and delete the block.
      createElement(
        wp.components.Disabled,
        null,
        createElement(wp.serverSideRender, { block, attributes: props.attributes }),
      ),
    );
  wp.blocks.registerBlockType(block, { edit: Edit, save: () => null, variations });
}

// Variations start new blocks off. A changed default would change the blocks that are saved.
register('solo-game/game', gamePanels, [
  { name: 'daily', title: 'Sóló', attributes: { daily: 'today' }, isDefault: true },
  {
    name: 'racks',
    title: __('Tile solitaire', 'solo-game'),
    attributes: { game: 'tiles', racks: RACKS, daily: 'today' },
  },
  {
    name: 'solution',
    title: __('Yesterday’s solution', 'solo-game'),
    attributes: { daily: 'yesterday', view: 'solution' },
  },
]);
register('solo-game/card', cardPanels);
