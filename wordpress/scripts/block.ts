// The block in the editor. It saves only its settings: the server draws it, here as on the site.
import type { ReactElement } from 'react';
import metadata from '../plugin/block.json' with { type: 'json' };

const { ColorPalette, InspectorControls, useBlockProps } = wp.blockEditor;
const { BaseControl, Disabled, PanelBody, SelectControl, TextControl } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

type Settings = Record<keyof typeof metadata.attributes, string>;
type Choice = [value: string, label: string];

interface EditProps {
  attributes: Settings;
  setAttributes(changes: Partial<Settings>): void;
}

const uploads = (extension: string): Choice[] =>
  soloGameEditor.files.filter((name) => name.endsWith(extension)).map((name) => [name, name]);

function select(
  { attributes, setAttributes }: EditProps,
  name: keyof Settings,
  label: string,
  choices: Choice[],
): ReactElement {
  const value = attributes[name];
  // A value from the code editor, or a file since deleted, must show as what it is.
  const shown = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
  return createElement(SelectControl, {
    label,
    value,
    options: shown.map(([value, label]) => ({ value, label })),
    onChange: (chosen: string) => setAttributes({ [name]: chosen }),
  });
}

function GamePanel(props: EditProps): ReactElement {
  const languages: Choice[] = [
    ['', __('The site’s language', 'solo-game')],
    ...Object.entries(soloGameEditor.languages),
  ];
  return createElement(
    PanelBody,
    { title: __('Game', 'solo-game') },
    select(props, 'game', __('Game', 'solo-game'), [
      ['', 'Sóló'],
      ['tiles', __('Tile solitaire', 'solo-game')],
    ]),
    select(props, 'lexicon', __('Words', 'solo-game'), [...languages, ...uploads('.lex')]),
    select(props, 'lang', __('Language of the interface', 'solo-game'), languages),
    select(props, 'time-limit', __('Clock', 'solo-game'), [
      ['', __('The reader chooses', 'solo-game')],
      ['180', __('3 minutes', 'solo-game')],
      ['300', __('5 minutes', 'solo-game')],
      ['600', __('10 minutes', 'solo-game')],
      ['none', __('No clock', 'solo-game')],
    ]),
  );
}

function DailyPanel(props: EditProps): ReactElement {
  const { daily, series } = props.attributes;
  return createElement(
    PanelBody,
    { title: __('Daily puzzle', 'solo-game') },
    select(props, 'daily', __('Board', 'solo-game'), [
      ['', __('A new one for each game', 'solo-game')],
      ['today', __('Today’s daily', 'solo-game')],
      ['yesterday', __('Yesterday’s daily', 'solo-game')],
    ]),
    daily &&
      createElement(TextControl, {
        label: __('Series', 'solo-game'),
        help: __('Each series has its own boards and streak.', 'solo-game'),
        placeholder: soloGameEditor.series,
        value: series,
        onChange: (name: string) => props.setAttributes({ series: name }),
      }),
    daily &&
      select(props, 'specials', __('Specials', 'solo-game'), [
        ['', __('None', 'solo-game')],
        ...uploads('.json'),
      ]),
  );
}

function AccentPanel({ attributes, setAttributes }: EditProps): ReactElement {
  return createElement(
    PanelBody,
    { title: __('Accent', 'solo-game') },
    createElement(
      BaseControl,
      { help: __('With none chosen, the game takes a colour from the theme.', 'solo-game') },
      createElement(ColorPalette, {
        value: attributes.accent || undefined,
        onChange: (accent = '') => setAttributes({ accent }),
      }),
    ),
  );
}

/** The editor may draw its blocks in an iframe, which has custom elements of its own. */
function loadWidget({ ownerDocument }: HTMLElement): void {
  if (ownerDocument.getElementById('solo-game-js')) return;
  const script = ownerDocument.createElement('script');
  script.id = 'solo-game-js';
  script.src = soloGameEditor.loaderUrl;
  ownerDocument.head.append(script);
}

function Edit(props: EditProps): ReactElement {
  return createElement(
    'div',
    useBlockProps({ ref: wp.compose.useRefEffect(loadWidget, []) }),
    createElement(
      InspectorControls,
      null,
      createElement(GamePanel, props),
      createElement(DailyPanel, props),
      createElement(AccentPanel, props),
    ),
    // Clicks and keys are the editor's: they select, move and delete the block.
    createElement(
      Disabled,
      null,
      createElement(wp.serverSideRender, { block: metadata.name, attributes: props.attributes }),
    ),
  );
}

wp.blocks.registerBlockType(metadata.name, { edit: Edit, save: () => null });
