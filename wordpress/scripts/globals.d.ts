// What the block uses of the editor. WordPress's own packages would bring in the whole of it.

type WpComponent = import('react').ComponentType<Record<string, unknown>>;

declare const wp: {
  blockEditor: Record<'ColorPalette' | 'InspectorControls', WpComponent> & {
    useBlockProps(props: object): object;
  };
  blocks: { registerBlockType(name: string, settings: object): void };
  components: Record<
    'BaseControl' | 'Disabled' | 'PanelBody' | 'SelectControl' | 'TextControl',
    WpComponent
  >;
  compose: { useRefEffect(effect: (node: HTMLElement) => void, dependencies: []): unknown };
  element: Pick<typeof import('react'), 'createElement'>;
  i18n: { __(text: string, domain: 'solo-game'): string };
  serverSideRender: WpComponent;
};

/** From includes/block.php. */
declare const soloGameEditor: {
  loaderUrl: string;
  languages: Record<string, string>;
  series: string;
  files: string[];
};
