import { addMessages } from '../../../i18n/translator.ts';
import type { LessonTexts } from '../../../screens/board/game-ui.ts';
import { soloLessonMessages } from '../messages/lesson.ts';
import type { SoloOutcome } from '../types.ts';
import { stuckLetters } from './remarks.ts';

addMessages(soloLessonMessages);

export const lessonTexts: LessonTexts<SoloOutcome> = {
  remark: (t, step, last) =>
    t('soloLessonRemarks', ...(last ? stuckLetters(last) : [])).split('\n')[step],
  task(t, step, { words, changes }) {
    // Each change holds the letter that arrives, which is the other's before the swap.
    const [second, first] = changes.map(({ letter }) => letter);
    return t('soloLessonTasks', words[0].text, first, second).split('\n')[step];
  },
  explainStray: (t, { words }) => t(words.length ? 'soloLessonOtherWord' : 'soloLessonNoWord'),
};
