export const messages = { claimIntro: 'Claim three letters.' };
