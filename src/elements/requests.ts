import type { Engine } from '../engine/calls.ts';
import { refusal } from '../games/move.ts';
import { readHistoryFile } from '../platform/files.ts';
import type { Lobby } from '../session/lobby.ts';
import type { GameController } from './game-controller.ts';
import type { Requests, View } from './view.ts';

/** Imports into the widget's history; `json` may still be on its way. */
export function importInto(
  controller: GameController,
  json: string | Promise<string>,
): Promise<number> {
  return Promise.all([json, controller.ready()]).then(async ([text, lobby]) => {
    const added = await controller.history.import(text);
    await lobby.restore();
    return added;
  });
}

/** The requests that go to the game. Their failures become `solo-error`, never uncaught errors. */
export function gameRequests(
  controller: GameController,
  { t }: Pick<View, 't'>,
): Omit<Requests, 'announce' | 'enrol' | 'prefer'> {
  const { report } = controller;
  const ask = (work: (lobby: Lobby) => Promise<unknown>): void =>
    void controller.whenReady(work).catch(report);
  const explain = (error: unknown): string => report(error).message;
  return {
    engine: controller.loader?.engine as Engine,
    history: controller.history,
    start: (date) => ask((lobby) => lobby.start(date)),
    play: (move) =>
      controller
        .whenReady(({ session }) => session.play(move))
        .catch((error) => (report(error), refusal('not-a-move'))),
    undo: () => ask(({ session }) => session.undo()),
    finish: () => ask(({ session }) => session.finish()),
    show: (record) => ask((lobby) => (lobby.session.show(record), lobby.update())),
    chooseMode: (mode) => ask((lobby) => lobby.choose(mode)),
    decline: () => ask((lobby) => lobby.decline()),
    retry: () => controller.retry(),
    offerShare: (text, url) => controller.emit('solo-share', { text, url }),
    async importFile(file) {
      try {
        return t('imported', await importInto(controller, readHistoryFile(file)));
      } catch (error) {
        return explain(error);
      }
    },
    erase: () => controller.whenReady((lobby) => lobby.erase()).then(() => t('erased'), explain),
  };
}
