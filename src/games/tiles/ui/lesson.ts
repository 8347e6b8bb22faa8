import { addMessages } from '../../../i18n/translator.ts';
import type { LessonTexts } from '../../../screens/board/game-ui.ts';
import type { Outcome } from '../../move.ts';
import { tilesLessonMessages } from '../messages/lesson.ts';

addMessages(tilesLessonMessages);

const wordsOf = (outcome?: Outcome): string[] => outcome?.words.map(({ text }) => text) ?? [];

export const lessonTexts: LessonTexts = {
  remark: (t, step, last) => t('tilesLessonRemarks', ...wordsOf(last)).split('\n')[step],
  task: (t, step, wanted) => t('tilesLessonTasks', ...wordsOf(wanted)).split('\n')[step],
  explainStray: (t) => t('tilesLessonOtherPlay'),
};
