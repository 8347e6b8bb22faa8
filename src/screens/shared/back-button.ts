type Watcher = new (options: { signal: AbortSignal }) => EventTarget;

/**
 * Until `signal` is aborted, Android's Back calls `close` and doesn't leave the page. It needs no
 * entry in the page's history. Safari has neither the button nor `CloseWatcher`.
 */
export function onBackButton(signal: AbortSignal, close: () => void): void {
  const { CloseWatcher } = window as { CloseWatcher?: Watcher };
  if (CloseWatcher) new CloseWatcher({ signal }).addEventListener('close', close);
}
