// What the scripts use of WordPress. Its own packages would bring in the whole of the editor.

type WpComponent = import('react').ComponentType<Record<string, unknown>>;

declare const wp: {
  apiFetch<Answer>(request: { path: string; method: string }): Promise<Answer>;
  blockEditor: Record<'ColorPalette' | 'InspectorControls', WpComponent> & {
    useBlockProps(props: object): object;
  };
  blocks: { registerBlockType(name: string, settings: object): void };
  components: Record<
    'BaseControl' | 'Disabled' | 'ExternalLink' | 'PanelBody' | 'SelectControl' | 'TextControl',
    WpComponent
  >;
  compose: { useRefEffect(effect: (node: HTMLElement) => void, dependencies: []): unknown };
  element: Pick<typeof import('react'), 'createElement'>;
  i18n: { __(text: string, domain: 'solo-game'): string };
  serverSideRender: WpComponent;
};

/** From includes/blocks.php. */
declare const soloGameEditor: {
  loaderUrl: string;
  /** Null for those who may not use the desk. */
  deskUrl: string | null;
  languages: Record<string, string>;
  series: string;
  lexicons: string[];
  specials: string[];
};
