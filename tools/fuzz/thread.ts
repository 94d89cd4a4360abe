import { answerJobs } from '../threads/answer.ts';
import { tryCase } from './try.ts';

answerJobs(tryCase);
