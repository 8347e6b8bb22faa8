// The blocks' settings in the editor's sidebar. Only those that go with the chosen game are offered.
import type { ReactElement, ReactNode } from 'react';
import type card from '../plugin/blocks/card/block.json';
import type game from '../plugin/blocks/game/block.json';

const { ColorPalette } = wp.blockEditor;
const { BaseControl, ExternalLink, PanelBody, SelectControl, TextControl } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

type Name = keyof typeof game.attributes | keyof typeof card.attributes;
type Settings = Partial<Record<Name, string>>;
type Choice = [value: string, label: string];

export interface EditProps {
  attributes: Settings;
  setAttributes(changes: Settings): void;
}

export const RACKS = '7';
const MAX_SERIES_LENGTH = 100;

const asChoices = (names: string[]): Choice[] => names.map((name) => [name, name]);

const panel = (title: string, initialOpen: boolean, ...fields: ReactNode[]): ReactElement =>
  createElement(PanelBody, { title, initialOpen }, ...fields);

/** `alsoSet` gives the other settings that a choice changes. */
function select(
  { attributes, setAttributes }: EditProps,
  name: Name,
  label: string,
  choices: Choice[],
  alsoSet?: (chosen: string) => Settings,
): ReactElement {
  const value = attributes[name];
  // A value from the code editor, or a file since deleted, must show as what it is.
  const shown = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
  return createElement(SelectControl, {
    label,
    value,
    options: shown.map(([value, label]) => ({ value, label })),
    onChange: (chosen: string) => setAttributes({ [name]: chosen, ...alsoSet?.(chosen) }),
  });
}

function gameFields(props: EditProps): ReactNode[] {
  const games: Choice[] = [
    ['', 'Sóló'],
    ['tiles', __('Tile solitaire', 'solo-game')],
  ];
  const languages: Choice[] = [
    ['', __('The site’s language', 'solo-game')],
    ...Object.entries(soloGameEditor.languages),
  ];
  return [
    select(props, 'game', __('Game', 'solo-game'), games, (chosen) => ({
      racks: chosen === 'tiles' ? RACKS : '',
    })),
    props.attributes.game === 'tiles' &&
      select(props, 'racks', __('Length', 'solo-game'), [
        [RACKS, __('Seven racks', 'solo-game')],
        ['', __('The full game', 'solo-game')],
      ]),
    select(props, 'lexicon', __('Words', 'solo-game'), [
      ...languages,
      ...asChoices(soloGameEditor.lexicons),
    ]),
    select(props, 'lang', __('Language of the interface', 'solo-game'), languages),
  ];
}

const clockField = (props: EditProps): ReactElement =>
  select(props, 'time-limit', __('Clock', 'solo-game'), [
    ['', __('The reader chooses', 'solo-game')],
    ['180', __('3 minutes', 'solo-game')],
    ['300', __('5 minutes', 'solo-game')],
    ['600', __('10 minutes', 'solo-game')],
    ['none', __('No clock', 'solo-game')],
  ]);

const seriesField = ({ attributes, setAttributes }: EditProps): ReactElement =>
  createElement(TextControl, {
    label: __('Series', 'solo-game'),
    help: __('Each series has its own boards and streak.', 'solo-game'),
    placeholder: soloGameEditor.series,
    maxLength: MAX_SERIES_LENGTH,
    value: attributes.series,
    onChange: (series: string) => setAttributes({ series }),
  });

function dailyFields(props: EditProps): ReactNode[] {
  const { game, view, series = '', lexicon = '', specials = '' } = props.attributes;
  const { deskUrl } = soloGameEditor;
  return [
    select(props, 'view', __('Show', 'solo-game'), [
      ['', __('The game', 'solo-game')],
      ['solution', __('The solution', 'solo-game')],
    ]),
    !view &&
      select(props, 'spoilers', __('Best moves and hints', 'solo-game'), [
        ['', __('After the game', 'solo-game')],
        ['next-day', __('The next day', 'solo-game')],
      ]),
    select(props, 'archive', __('Past days', 'solo-game'), [
      ['', __('All', 'solo-game')],
      ['30', __('30 days', 'solo-game')],
      ['7', __('7 days', 'solo-game')],
      ['0', __('None', 'solo-game')],
    ]),
    seriesField(props),
    game !== 'tiles' &&
      select(props, 'specials', __('Specials', 'solo-game'), [
        ['', __('The series’ own', 'solo-game')],
        ...asChoices(soloGameEditor.specials),
      ]),
    deskUrl &&
      createElement(
        ExternalLink,
        { href: `${deskUrl}&${new URLSearchParams({ series, lexicon, specials })}` },
        __('Open the puzzle desk', 'solo-game'),
      ),
  ];
}

function dailyPanel(props: EditProps): ReactElement {
  const boards: Choice[] = [
    ['', __('A new one for each game', 'solo-game')],
    ['today', __('Today’s daily', 'solo-game')],
    ['yesterday', __('Yesterday’s daily', 'solo-game')],
  ];
  return panel(
    __('Daily puzzle', 'solo-game'),
    true,
    select(props, 'daily', __('Board', 'solo-game'), boards, (daily) =>
      daily ? {} : { view: '' },
    ),
    ...(props.attributes.daily ? dailyFields(props) : []),
  );
}

const coloursPanel = (props: EditProps): ReactElement =>
  panel(
    __('Colours', 'solo-game'),
    false,
    select(props, 'theme', __('Light or dark', 'solo-game'), [
      ['', __('As the page', 'solo-game')],
      ['light', __('Light', 'solo-game')],
      ['dark', __('Dark', 'solo-game')],
      ['auto', __('As the reader’s device', 'solo-game')],
    ]),
    createElement(
      BaseControl,
      { help: __('With no accent chosen, the game takes a colour from the theme.', 'solo-game') },
      createElement(ColorPalette, {
        value: props.attributes.accent || undefined,
        onChange: (accent = '') => props.setAttributes({ accent }),
      }),
    ),
  );

export const gamePanels = (props: EditProps): ReactElement[] => [
  panel(
    __('Game', 'solo-game'),
    true,
    ...gameFields(props),
    !props.attributes.racks && clockField(props),
  ),
  dailyPanel(props),
  coloursPanel(props),
];

export const cardPanels = (props: EditProps): ReactElement[] => [
  panel(
    __('Game', 'solo-game'),
    true,
    createElement(TextControl, {
      label: __('The game’s page', 'solo-game'),
      placeholder: 'https://',
      value: props.attributes.href,
      onChange: (href: string) => props.setAttributes({ href }),
    }),
    ...gameFields(props),
    seriesField(props),
  ),
  coloursPanel(props),
];
