import type { LaunchOptions } from '@playwright/test';

export function chromiumOptions(...args: string[]): LaunchOptions;
