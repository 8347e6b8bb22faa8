import { css } from 'lit';

export const cover = { styles: css``, intro: (t) => t('claimIntro') };
